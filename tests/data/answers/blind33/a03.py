def is_tour(path, rows, cols):
    n = len(path)
    if n != rows * cols:
        return False
    i = 0
    while i < n:
        if path[i][0] < 0 or path[i][0] >= rows:
            return False
        if path[i][1] < 0 or path[i][1] >= cols:
            return False
        i += 1
    seen = []
    i = 1
    while i < n:
        dr = abs(path[i][0] - path[i - 1][0])
        dc = abs(path[i][1] - path[i - 1][1])
        if dr * dc != 2:
            return False
        if path[i] in seen:
            return False
        seen.append(path[i])
        i += 1
    return True
