from knights import Board


def all_tours(rows, cols, start, end):
    board = Board(rows, cols)

    def finish(path):
        if path[-1] == end:
            return [path]
        free = [s for s in board.neighbors(path[-1]) if s not in path]
        return [tour for s in free for tour in finish(path + [s])]

    return finish([start])
