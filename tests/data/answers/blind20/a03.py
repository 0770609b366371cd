def is_tour(path, rows, cols):
    if len(path) != rows * cols:
        return False
    # every square has to be in there
    for r in range(rows):
        for c in range(cols):
            if (r, c) not in path:
                return False
    # now the jumps
    for i in range(1, len(path) - 1):
        a = path[i - 1]
        b = path[i]
        if abs(a[0] - b[0]) * abs(a[1] - b[1]) != 2:
            return False
    return True
