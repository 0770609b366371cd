from knights import Board


def horse_moves(square, pieces):
    r, c = square
    moves = []
    for r2, c2 in Board(10, 9).neighbors(square):
        dr = r2 - r
        dc = c2 - c
        leg = (r + dr // 2, c + dc // 2)
        if leg not in pieces and (r2, c2) not in pieces:
            moves.append((r2, c2))
    return moves
