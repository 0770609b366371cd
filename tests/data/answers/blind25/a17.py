from knights import Board


def horse_moves(square, pieces):
    r, c = square
    legs = {
        (r - 1, c): [(r - 2, c - 1), (r - 2, c + 1)],  # up
        (r + 1, c): [(r + 2, c - 1), (r + 2, c + 1)],  # down
        (r, c - 1): [(r - 1, c - 2), (r + 1, c - 2)],  # left
        (r, c + 1): [(r - 1, c + 2), (r + 1, c + 2)],  # right
    }
    moves = []
    for leg in legs:
        if leg not in pieces:
            for y, x in legs[leg]:
                if 0 <= y <= 9 and 0 <= x <= 8 and (y, x) not in pieces:
                    moves.append((y, x))
    return moves
