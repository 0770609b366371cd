def legal_moves(square, rows, cols):
    answer = []
    n = rows * cols
    while n:
        n -= 1
        r, c = divmod(n, cols)
        if abs((r - square[0]) * (c - square[1])) == 2:
            answer += [(r, c)]
    return answer
