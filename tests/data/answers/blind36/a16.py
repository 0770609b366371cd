def is_knight_move(a, b):
    down = abs(a[0] - b[0])
    across = abs(a[1] - b[1])
    return (down, across) in [(1, 2), (2, 1)]


def is_tour(path, rows, cols):
    squares = [(r, c) for r in range(rows) for c in range(cols)]
    if sorted(path) != squares:
        return False
    for a, b in zip(path, path[1:]):
        if not is_knight_move(a, b):
            return False
        return True
