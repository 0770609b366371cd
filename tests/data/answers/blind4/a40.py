from functools import lru_cache

def domino_tilings(rows, cols):
    if cols > rows:
        rows, cols = cols, rows

    @lru_cache(maxsize=None)
    def fill(cell, taken):
        if cell == rows * cols:
            return 1
        if cell in taken:
            return fill(cell + 1, taken - {cell})
        ways = 0
        if cell % cols < cols - 1 and cell + 1 not in taken:
            ways += fill(cell + 2, taken)
        elif cell // cols < rows - 1:
            ways += fill(cell + 1, taken | {cell + cols})
        return ways

    return fill(0, frozenset())
