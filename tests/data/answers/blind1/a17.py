from functools import lru_cache

from knights import Board


def tour_count(rows, cols):
    board = Board(rows, cols)
    whole = frozenset(board)

    @lru_cache(maxsize=None)
    def finish(at, left):
        if not left:
            return 1
        return sum(finish(s, left - {s}) for s in left.intersection(board.neighbors(at)))

    return sum(finish(s, whole - {s}) for s in whole)
