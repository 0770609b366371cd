from knights import Board


def horse_moves(square, pieces):
    board = Board(10, 9)
    r, c = square
    result = []
    for to in board.neighbors(square):
        dr = to[0] - r
        dc = to[1] - c
        leg = (r + dr // 2, c + dc // 2)
        if leg not in pieces and to not in pieces:
            result.append(to)
    return result
