def horse_moves(square, pieces):
    dr = [2, 2, -2, -2, 1, -1, 1, -1]
    dc = [1, -1, 1, -1, 2, 2, -2, -2]
    leg_r = [1, 1, -1, -1, 0, 0, 0, 0]
    leg_c = [0, 0, 0, 0, 1, 1, -1, -1]
    result = []
    i = 0
    while i < 8:
        r = square[0] + dr[i]
        c = square[1] + dc[i]
        if r >= 0 and r < 10 and c >= 0 and c < 9:
            leg = (square[0] + leg_r[i], square[1] + leg_c[i])
            if leg not in pieces:
                result.append((r, c))
        i += 1
    return result
