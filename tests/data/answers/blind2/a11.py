from collections import Counter
from itertools import product
from knights import KNIGHT


def accessibility_table(rows, cols, visited):
    free = set(product(range(rows), range(cols))).difference(visited)
    votes = Counter((r + a, c + b) for (r, c), (a, b) in product(free, KNIGHT))
    return [[votes[r, c] * ((r, c) in free) for c in range(cols)] for r in range(rows)]
