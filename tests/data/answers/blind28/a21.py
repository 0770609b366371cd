def count_queens(n, broken):
    def go(y, files, slants):
        if y == n:
            return 1
        good = 0
        for x in range(n):
            if (y, x) in broken or x in files:
                continue
            if y + x in slants or y - x in slants:
                continue
            good += go(y + 1, files + [x], slants + [y + x, y - x])
        return good

    return go(0, [], [])
