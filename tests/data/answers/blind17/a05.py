def legal_moves(square, rows, cols):
    ans = []
    for r in range(rows):
        for c in range(cols):
            # 1 and 2 or 2 and 1
            if abs(r - square[0]) * abs(c - square[1]) == 2:
                ans.append((r, c))
    return ans
