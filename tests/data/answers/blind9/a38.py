from knights import Board


def horse_moves(square, pieces):
    ok = []
    for target in Board(10, 9).neighbors(square):
        dr = target[0] - square[0]
        dc = target[1] - square[1]
        leg = (square[0] + dr // 2, square[1] + dc // 2)
        if leg not in pieces and target not in pieces:
            ok.append(target)
    return ok
