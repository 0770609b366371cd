from knights import KNIGHT


def after_moves(start, directions):
    row, col = start
    moves = [KNIGHT[k] for k in directions]
    down = sum(dr for dr, dc in moves)
    across = sum(dc for dr, dc in moves)
    return (down, across)
