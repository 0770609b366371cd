from knights import Board

def horse_moves(square, pieces):
    r, c = square
    ok = []
    for target in Board(10, 9).neighbors(square):
        dr = target[0] - r
        dc = target[1] - c
        leg = (r + dr // 2, c + dc // 2)
        if leg not in pieces and target not in pieces:
            ok.append(target)
    return ok
