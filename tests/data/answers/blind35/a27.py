from knights import Board


def horse_moves(square, pieces):
    row, col = square
    moves = []
    for r, c in Board(10, 9).neighbors(square):
        if abs(r - row) == 2:
            if r > row:
                leg = (row + 1, col)
            else:
                leg = (row - 1, col)
        else:
            if c > col:
                leg = (row, col + 1)
            else:
                leg = (row, col - 1)
        allowed = False
        if leg not in pieces:
            if (r, c) not in pieces:
                allowed = True
        if allowed:
            moves.append((r, c))
    return moves
