def is_tour(path, rows, cols):
    valid = True
    if len(path) != rows * cols:
        valid = False
    times = [[0] * cols for i in range(rows)]
    i = 0
    while valid and i < len(path):
        r = path[i][0]
        c = path[i][1]
        if r < 0 or r >= rows or c < 0 or c >= cols:
            valid = False
        else:
            times[r][c] += 1
            if times[r][c] > 1:
                valid = False
        if i > 0:
            dr = abs(r - path[i - 1][0])
            dc = abs(c - path[i - 1][1])
            if dr * dc != 2:
                valid = False
        i += 1
    return valid
