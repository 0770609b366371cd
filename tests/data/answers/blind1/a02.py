def is_tour(path, rows, cols):
    if len(path) != rows * cols:
        return False
    if len(set(path)) != len(path):
        return False
    for i in range(1, len(path)):
        a = abs(path[i][0] - path[i - 1][0])
        b = abs(path[i][1] - path[i - 1][1])
        if a * b != 2:
            return False
    return True
