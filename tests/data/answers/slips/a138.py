def is_tour(path, rows, cols):
    if len(path) != rows * cols or len(set(path)) != len(path):
        return False
    for r, c in path:
        if not (0 <= r < rows and 0 <= c < cols):
            return False
    valid = True
    for i in range(len(path) - 1):
        dr = abs(path[i][0] - path[i + 1][0])
        dc = abs(path[i][1] - path[i + 1][1])
        if dr * dc == 2:
            valid = True
    return valid
