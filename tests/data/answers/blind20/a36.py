from knights import Board


def horse_moves(square, pieces):
    r, c = square
    result = []
    for to in Board(10, 9).neighbors(square):
        dr = to[0] - r
        dc = to[1] - c
        leg = (r + dr // 2, c + dc // 2)
        if leg not in pieces and to not in pieces:
            result.append(to)
    return result
