from knights import Board


def horse_moves(square, pieces):
    board = Board(10, 9)
    r, c = square
    can = []
    for r2, c2 in board.neighbors(square):
        # the leg is half way along
        leg = (r + (r2 - r) // 2, c + (c2 - c) // 2)
        if leg not in pieces and (r2, c2) not in pieces:
            can.append((r2, c2))
    return can
