from knights import Board


def horse_moves(square, pieces):
    board = Board(10, 9)
    if len(pieces) == 0:
        return list(board.neighbors(square))
    moves = []
    for target in board.neighbors(square):
        dr = target[0] - square[0]
        dc = target[1] - square[1]
        if abs(dr) == 2:
            leg = (square[0] + dr // 2, square[1])
        else:
            leg = (square[0], square[1] + dc // 2)
        blocked = False
        for piece in pieces:
            if piece == leg:
                blocked = True
        if blocked == False:
            moves.append(target)
    return moves
