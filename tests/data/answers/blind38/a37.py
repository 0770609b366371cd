from knights import KNIGHT


def after_moves(start, directions):
    row, col = start
    row += sum(KNIGHT[k][0] * directions.count(k) for k in range(7))
    col += sum(KNIGHT[k][1] * directions.count(k) for k in range(7))
    return (row, col)
