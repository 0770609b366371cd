from knights import Board


def horse_moves(square, pieces):
    board = Board(10, 9)
    row, col = square
    found = []
    for other in board.neighbors(square):
        dr, dc = other[0] - row, other[1] - col
        leg = (row + dr // 2, col + dc // 2)
        if leg not in pieces and other not in pieces:
            found.append(other)
    return found
