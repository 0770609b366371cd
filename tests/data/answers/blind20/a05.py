from knights import KNIGHT

def legal_moves(square, rows, cols):
    ok = []
    for m in KNIGHT:
        r = square[0]+m[0]
        c = square[1]+m[1]
        if r < 0 or c < 0:
            continue
        if r > rows-1 or c > cols-1:
            continue
        ok.append((r,c))
    ok.sort()
    return ok
