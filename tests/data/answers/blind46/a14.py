def is_tour(path, rows, cols):
    n = len(path)
    if n != rows * cols:
        return False
    i = 0
    while i < n:
        x = path[i][0]
        y = path[i][1]
        if x < 0 or x >= cols or y < 0 or y >= rows:
            return False
        j = 0
        while j < i:
            if path[j] == path[i]:
                return False
            j += 1
        if i > 0:
            dx = x - path[i - 1][0]
            dy = y - path[i - 1][1]
            if dx * dx + dy * dy != 5:
                return False
        i += 1
    return True
