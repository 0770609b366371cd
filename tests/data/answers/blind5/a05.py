def legal_moves(square, rows, cols):
    # pythagoras: a knight move always has length sqrt(5)
    answer = []
    for r in range(rows):
        for c in range(cols):
            if (r - square[0]) ** 2 + (c - square[1]) ** 2 == 5:
                answer.append((r, c))
    return answer
