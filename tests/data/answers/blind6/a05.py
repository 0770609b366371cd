def legal_moves(square, rows, cols):
    ans = []
    for r in range(square[0]-2, square[0]+3):
        for c in range(square[1]-2, square[1]+3):
            if r in range(rows) and c in range(cols):
                if abs((r-square[0]) * (c-square[1])) == 2:
                    ans.append((r,c))
    return ans
