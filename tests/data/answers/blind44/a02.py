from knights import KNIGHT


def horse_moves(square, pieces):
    result = []
    for k in range(8):
        dr = KNIGHT[k][0]
        dc = KNIGHT[k][1]
        row = square[0] + dr
        col = square[1] + dc
        legRow = square[0] + int(dr / 2)
        legCol = square[1] + int(dc / 2)
        ok = True
        if row < 0 or row > 9 or col < 0 or col > 8:
            ok = False
        i = 1
        while i < len(pieces) and ok == True:
            if pieces[i] == (legRow, legCol):
                ok = False
            if pieces[i] == (row, col):
                ok = False
            i = i + 1
        if ok == True:
            result.append((row, col))
    return result
