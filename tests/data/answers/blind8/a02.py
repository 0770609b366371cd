def is_tour(path, rows, cols):
    if len(path) != rows * cols:
        return False
    been = []
    for i in range(len(path) - 1):
        r, c = path[i]
        if r < 0 or r >= rows or c < 0 or c >= cols:
            return False
        if (r, c) in been:
            return False
        been.append((r, c))
        r2, c2 = path[i + 1]
        if (abs(r - r2), abs(c - c2)) not in [(1, 2), (2, 1)]:
            return False
    return True
