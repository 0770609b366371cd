from knights import Board


def horse_moves(square, pieces):
    board = Board(10, 9)
    row, col = square
    moves = []
    for target in board.neighbors(square):
        dr = target[0] - row
        dc = target[1] - col
        if abs(dr) == 2:
            leg = (row + dr // 2, col)
        else:
            leg = (row, col + dc // 2)
        blocked = False
        for piece in pieces:
            if piece == leg:
                blocked = True
        if blocked == False:
            moves.append(target)
    return moves
