from math import prod
from knights import Board

def walk_score(path, rows, cols):
    nb = Board(rows, cols).neighbors
    counts = (len({*nb(path[i])} - {*path[:i]}) for i in range(len(path) - 1))
    return prod(counts) * (len(path) == rows * cols)
