from knights import KNIGHT


def after_moves(start, directions):
    row, col = start
    moves = [KNIGHT[k] for k in range(8) if k in directions]
    row += sum(dr for dr, dc in moves)
    col += sum(dc for dr, dc in moves)
    return (row, col)
