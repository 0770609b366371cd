def step_of(path, square):
    if square in path:
        return path.index(square)
    return -1


def make_row(path, row, cols):
    line = [-1] * cols
    for col in range(cols):
        step = step_of(path, (row, col))
        if step > 0:
            line[col] = step
    return line


def grid_from_zero(path, rows, cols):
    return [make_row(path, row, cols) for row in range(rows)]
