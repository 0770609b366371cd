def colour_counts(rows, cols, holes):
    d = rows * cols // 2
    l = rows * cols - d
    for r, c in holes:
        if (r + c) % 2:
            d -= 1
        else:
            l -= 1
    return l, d
