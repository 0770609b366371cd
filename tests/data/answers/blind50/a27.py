def is_tour(path, rows, cols):
    if len(path) != rows * cols:
        return False
    if len(set(path)) != len(path):
        return False
    for step in range(len(path) - 1):
        row, col = path[step]
        next_row, next_col = path[step + 1]
        if abs(next_row - row) * abs(next_col - col) != 2:
            return False
    return True
