from knights import Board


def horse_moves(square, pieces):
    board = Board(10, 9)
    row, col = square
    moves = []
    blocked = False
    for r, c in board.neighbors(square):
        if abs(r - row) == 2:
            if ((row + r) // 2, col) in pieces:
                blocked = True
        else:
            if (row, (col + c) // 2) in pieces:
                blocked = True
        if not blocked:
            if (r, c) not in pieces:
                moves.append((r, c))
    return moves
