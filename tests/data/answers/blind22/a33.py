def is_knight_move(a, b):
    down = abs(a[0] - b[0])
    across = abs(a[1] - b[1])
    return (down, across) in [(1, 2), (2, 1)]


def is_tour(path, rows, cols):
    if len(path) != rows * cols:
        return False
    for sq in path:
        if path.count(sq) > 1:
            return False
    for i in range(len(path) - 1):
        r, c = path[i]
        if r < 0 or r >= rows or c < 0 or c >= cols:
            return False
        if not is_knight_move(path[i], path[i + 1]):
            return False
    return True
