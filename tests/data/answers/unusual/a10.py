from knights import Board


def fewest_moves(start, goal, rows, cols):
    b = Board(rows, cols)
    could_be = {start}
    for jumps in range(max(rows, cols) + 1):
        if goal in could_be:
            return jumps
        after = set()
        for here in could_be:
            after.update(b.neighbors(here))
        could_be = after
    return None
