from knights import Board


def new_ends(path, rows, cols):
    near = Board(rows, cols).neighbors(path[-1])

    def look(i):
        if i >= len(path) - 2:
            return []
        if path[i] in near:
            return [path[i + 1]] + look(i + 1)
        return look(i + 1)

    return look(1)
