def is_knight_move(a, b):
    down = abs(a[0] - b[0])
    across = abs(a[1] - b[1])
    return (down, across) in [(1, 2), (2, 1)]


def is_tour(path, rows, cols):
    if len(path) != rows * cols:
        return False
    # every square has to be in there
    for r in range(rows):
        for c in range(cols):
            if (r, c) not in path:
                return False
    # now the jumps
    i = 0
    while i < len(path) - 1:
        if not is_knight_move(path[i], path[i + 1]):
            return False
        i = i + 2
    return True
