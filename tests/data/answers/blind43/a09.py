from knights import Board


def has_path(board, start, length):
    def grow(path):
        options = [s for s in board.neighbors(path[-1]) if s not in path]
        return len(path) == length or any(grow(path + [s]) for s in options)

    return grow([start])
