def legal_moves(square, rows, cols):
    ans = []
    for i in [-2, -1, 1, 2]:
        for j in [-2, -1, 1, 2]:
            if abs(i) == abs(j):
                continue
            if square[0] + i in range(rows) and square[1] + j in range(cols):
                ans.append((square[0] + i, square[1] + j))
    return ans
