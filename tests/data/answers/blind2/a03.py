def is_tour(path, rows, cols):
    squares = [(r, c) for r in range(rows) for c in range(cols)]
    if sorted(path) != squares:
        return False
    for i in range(1, len(path) - 1):
        dr = abs(path[i][0] - path[i - 1][0])
        dc = abs(path[i][1] - path[i - 1][1])
        if dr * dc != 2:
            return False
    return True
