def count_from(k, covered, rows, cols, memo={}):
    if k == rows * cols:
        return 1
    if (k, covered) in memo:
        return memo[(k, covered)]
    if k in covered:
        total = count_from(k + 1, covered - {k}, rows, cols)
    else:
        total = 0
        # lying down
        if k % cols < cols - 1 and k + 1 not in covered:
            total += count_from(k + 1, covered | {k + 1}, rows, cols)
        # standing up
        if k + cols < rows * cols:
            total += count_from(k + 1, covered | {k + cols}, rows, cols)
    memo[(k, covered)] = total
    return total


def domino_tilings(rows, cols):
    return count_from(0, frozenset(), rows, cols)
