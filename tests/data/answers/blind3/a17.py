from knights import Board


def all_tours(rows, cols, start, end):
    board = Board(rows, cols)

    def back(tail):
        if tail[0] == start:
            if len(tail) == rows * cols:
                yield list(tail)
            return
        for s in board.neighbors(tail[0]):
            if s not in tail:
                yield from back((s,) + tail)

    return [*back((end,))]
