from knights import Board


def horse_moves(square, pieces):
    board = Board(10, 9)
    row, col = square
    moves = []
    for r, c in board.neighbors(square):
        blocked = False
        if abs(r - row) == 2:
            if r > row:
                if (row + 1, col) in pieces:
                    blocked = True
            else:
                if (row - 1, col) in pieces:
                    blocked = True
        else:
            if c > col:
                if (row, col + 1) in pieces:
                    blocked = True
            else:
                if (r, col - 1) in pieces:
                    blocked = True
        if not blocked:
            if (r, c) not in pieces:
                moves.append((r, c))
    return moves
