from knights import Board


def sign(x):
    return 1 if x > 0 else -1


def leg(square, target):
    dr = target[0] - square[0]
    dc = target[1] - square[1]
    return (square[0] + sign(dr), square[1] + sign(dc))


def horse_moves(square, pieces):
    moves = []
    for target in Board(10, 9).neighbors(square):
        if target not in pieces and leg(square, target) not in pieces:
            moves.append(target)
    return moves
