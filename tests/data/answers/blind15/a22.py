def is_safe(queens, col):
    row = len(queens)
    for r in range(row):
        if queens[r] == col or row - r == abs(col - queens[r]):
            return False
    return True


def count_queens(side, blocked):
    qs = []

    def explore(row):
        if row == side:
            return 1
        n = 0
        for col in range(side):
            if (row, col) in blocked:
                break
            if is_safe(qs, col):
                qs.append(col)
                n += explore(row + 1)
                qs.pop()
        return n

    return explore(0)
