from knights import Board


def horse_moves(square, pieces):
    row, col = square
    result = []
    for target in Board(10, 9).neighbors(square):
        dr = target[0] - row
        dc = target[1] - col
        leg = (row + dr // 2, col + dc // 2)
        if leg not in pieces and target not in pieces:
            result.append(target)
    return result
