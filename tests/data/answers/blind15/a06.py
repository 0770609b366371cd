def legal_moves(square, rows, cols):
    ans = []
    for r in range(rows):
        for c in range(cols):
            x = abs(r - square[0])
            y = abs(c - square[1])
            if x * y == 2:
                ans.append((r, c))
    return ans
