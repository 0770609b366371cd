def is_tour(path, rows, cols):
    if len(path) != rows * cols or len(set(path)) != len(path):
        return False
    for i in range(1, len(path)):
        r, c = path[i]
        pr, pc = path[i - 1]
        if not (0 <= r < rows and 0 <= c < cols):
            return False
        if sorted([abs(r - pr), abs(c - pc)]) != [1, 2]:
            return False
    return True
