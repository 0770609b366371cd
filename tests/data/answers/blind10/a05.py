def legal_moves(square, rows, cols):
    ans = []
    for a in [-2, -1, 1, 2]:
        for b in [-2, -1, 1, 2]:
            if abs(a) == abs(b):
                continue
            if square[0] + a in range(rows) and square[1] + b in range(cols):
                ans.append((square[0] + a, square[1] + b))
    return ans
