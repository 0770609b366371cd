def is_knight_move(a, b):
    down = abs(a[0] - b[0])
    across = abs(a[1] - b[1])
    return (down, across) in [(1, 2), (2, 1)]


def is_tour(path, rows, cols):
    # right number of squares?
    if len(path) != rows * cols:
        return False
    # is every square there?
    for r in range(rows):
        for c in range(cols):
            if (r, c) not in path:
                return False
    # are the jumps ok?
    for i in range(1, len(path) - 1):
        if not is_knight_move(path[i - 1], path[i]):
            return False
    return True
