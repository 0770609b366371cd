from knights import Board


def forced_ends(path, rows, cols):
    b = Board(rows, cols)
    pool = set(b) - set(path)
    pool = pool - set(b.neighbors(path[-1]))
    traps = []
    for spot in sorted(pool):
        doors = [n for n in b.neighbors(spot) if n in pool]
        if len(doors) == 1:
            traps.append(spot)
    return traps
