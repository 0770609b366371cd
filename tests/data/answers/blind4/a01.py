def is_tour(path, rows, cols):
    if len(path) != rows * cols or len(set(path)) != len(path):
        return False
    for r, c in path:
        if not (0 <= r <= rows and 0 <= c <= cols):
            return False
    for (a, b), (c, d) in zip(path, path[1:]):
        if abs((a - c) * (b - d)) != 2:
            return False
    return True
