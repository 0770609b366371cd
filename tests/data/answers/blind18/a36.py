from knights import KNIGHT


def horse_moves(square, pieces):
    row, col = square
    moves = []
    for dr, dc in KNIGHT:
        leg = (row + dr // 2, col + dc // 2)
        to = (row + dr, col + dc)
        if 0 <= to[0] < 10 and 0 <= to[1] < 9:
            if leg not in pieces and to not in pieces:
                moves.append(to)
    return moves
