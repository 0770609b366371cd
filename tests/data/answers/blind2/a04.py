def is_tour(path, rows, cols):
    if len(path) != rows * cols or len(set(path)) != len(path):
        return False
    for r, c in path:
        if r >= rows or c >= cols:
            return False
    for a, b in zip(path, path[1:]):
        if (abs(a[0] - b[0]), abs(a[1] - b[1])) not in [(1, 2), (2, 1)]:
            return False
    return True
