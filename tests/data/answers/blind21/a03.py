def jump_ok(a, b):
    d = (abs(a[0] - b[0]), abs(a[1] - b[1]))
    return d == (1, 2) or d == (2, 1)


def is_tour(path, rows, cols):
    if len(path) != rows * cols:
        return False
    # every square has to be in there
    for r in range(rows):
        for c in range(cols):
            if (r, c) not in path:
                return False
    for i in range(1, len(path) - 1):
        if not jump_ok(path[i - 1], path[i]):
            return False
    return True
