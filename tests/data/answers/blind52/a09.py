from knights import KNIGHT


def after_moves(start, directions):
    moves = [KNIGHT[k] for k in directions]
    row = sum(dr for dr, dc in moves)
    col = sum(dc for dr, dc in moves)
    return (row, col)
