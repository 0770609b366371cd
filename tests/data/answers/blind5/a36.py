from knights import Board


def horse_moves(square, pieces):
    board = Board(10, 9)
    r, c = square
    ok = []
    for target in board.neighbors(square):
        dr = target[0] - r
        dc = target[1] - c
        leg = (r + dr // 2, c + dc // 2)
        if leg not in pieces and target not in pieces:
            ok.append(target)
    return ok
