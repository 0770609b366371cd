memo = {}


def ways(cell, covered, rows, cols):
    # covered has a True or False for each of the next cols cells
    if cell == rows * cols:
        return 1
    if (cell, covered) in memo:
        return memo[(cell, covered)]
    rest = covered[1:]
    total = 0
    if covered[0]:
        total = ways(cell + 1, rest + (False,), rows, cols)
    else:
        if cell // cols < rows - 1:  # standing up
            total += ways(cell + 1, rest + (True,), rows, cols)
        if cell % cols < cols - 1 and not rest[0]:  # lying down
            total += ways(cell + 1, (True,) + rest[1:] + (False,), rows, cols)
    memo[(cell, covered)] = total
    return total


def domino_tilings(rows, cols):
    return ways(0, (False,) * cols, rows, cols)
