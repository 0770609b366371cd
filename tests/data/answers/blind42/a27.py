from knights import Board


def horse_moves(square, pieces):
    taken = set(pieces)
    row, col = square
    leg_of = {}
    for r, c in Board(10, 9).neighbors(square):
        if abs(r - row) == 2:
            leg_of[(r, c)] = ((row + r) // 2, col)
        else:
            leg_of[(r, c)] = (r, (col + c) // 2)
    return [move for move in leg_of if leg_of[move] not in taken and move not in taken]
