memo = {}


def domino_tilings(rows, cols):
    def count(k, covered):
        if k == rows * cols:
            return 1
        if k in covered:
            return count(k + 1, covered - {k})
        if (k, covered) not in memo:
            row, col = divmod(k, cols)
            choices = [(k + 1, col + 1 < cols), (k + cols, row + 1 < rows)]
            partners = [p for p, inside in choices if inside and p not in covered]
            memo[k, covered] = sum(count(k + 1, covered | {p}) for p in partners)
        return memo[k, covered]

    return count(0, frozenset())
