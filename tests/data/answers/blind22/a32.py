from knights import Board


def horse_moves(square, pieces):
    row, col = square
    moves = []
    for r, c in Board(10, 9).neighbors(square):
        leg = (row + (r - row) // 2, col + (c - col) // 2)
        if leg not in pieces and (r, c) not in pieces:
            moves.append((r, c))
    return moves
