from knights import Board


def horse_moves(square, pieces):
    board = Board(10, 9)
    row, col = square
    moves = []
    for target in board.neighbors(square):
        dr = target[0] - row
        dc = target[1] - col
        allowed = True
        if target in pieces:
            allowed = False
        else:
            if abs(dr) == 2:
                if (row + dr // 2, col) in pieces:
                    allowed = False
            else:
                if (row, col + dc // 2) in pieces:
                    allowed = False
        if allowed:
            moves.append((dr, dc))
    return moves
