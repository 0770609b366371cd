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
        if i >= 1:
            j = abs(path[i][0] - path[i - 1][0])
            k = abs(path[i][1] - path[i - 1][1])
            if j * k != 2:
                return False
        if i >= 2 and path[i] == path[i - 2]:
            return False
        i += 1
    return True
