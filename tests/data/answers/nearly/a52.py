from knights import Board


def fewest_moves(start, goal, rows, cols):
    b = Board(rows, cols); ring, seen = {start}, {start}
    for n in range(51):
        if goal in ring: return n
        ring = {o for s in ring for o in b.neighbors(s)} - seen; seen |= ring
