def is_tour(path, rows, cols):
    if len(path) != rows * cols:
        return False
    ok = set(path) == {(r, c) for r in range(rows) for c in range(cols)}
    gaps = [sorted([abs(a - c), abs(b - d)]) for (a, b), (c, d) in zip(path, path[1:])]
    ok = all(gap == [1, 2] for gap in gaps)
    return ok
