from knights import KNIGHT


def horse_moves(square, pieces):
    row, col = square
    moves = []
    for dr, dc in KNIGHT:
        leg = (row + dr // 2, col + dc // 2)
        target = (row + dr, col + dc)
        if 0 <= target[0] < 10 and 0 <= target[1] < 9:
            if leg not in pieces and target not in pieces:
                moves.append(target)
    return moves
