memo = {}


def fill(i, covered, rows, cols):
    # covered = the squares from i onwards that already have a domino
    if i == rows * cols:
        return 1
    key = (i, tuple(sorted(covered)))
    if key in memo:
        return memo[key]
    if i in covered:
        n = fill(i + 1, covered - {i}, rows, cols)
    else:
        n = 0
        if i % cols < cols - 1 and i + 1 not in covered:
            n += fill(i + 1, covered | {i + 1}, rows, cols)
        if i // cols < rows - 1:
            n += fill(i + 1, covered | {i + cols}, rows, cols)
    memo[key] = n
    return n


def domino_tilings(rows, cols):
    return fill(0, set(), rows, cols)
