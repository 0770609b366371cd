def new_ends(path, rows, cols):
    end = complex(*path[-1])
    return [after for pivot, after in zip(path, path[1:-1])
            if 2.2 < abs(complex(*pivot) - end) < 2.3]
