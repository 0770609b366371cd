from knights import Board


def forced_ends(path, rows, cols):
    b = Board(rows, cols)
    numbers = b.accessibility(path)
    touched = set()
    for old in path[:-1]:
        for spot in b.neighbors(old):
            touched.add(spot)
    touched = touched - set(b.neighbors(path[-1]))
    return [(i, j) for i, j in sorted(touched) if numbers[i][j] == 1]
