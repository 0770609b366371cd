from knights import Board


def walk_score(path, rows, cols):
    if len(path) == 1:
        return 1 if rows * cols == 1 else 0
    b = Board(rows, cols)

    def product(rest):
        if len(rest) == 1:
            return 1
        forks = len([n for n in b.neighbors(rest[0]) if n in rest])
        return forks * product(rest[1:])

    return product(list(path))
