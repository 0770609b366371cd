def is_safe(queens, col):
    row = len(queens)
    for r in range(row):
        if queens[r] == col or row - r == abs(col - queens[r]):
            return False
    return True


def count_queens(side, blocked):
    def go(queens):
        if len(queens) == side:
            return 1
        n = 0
        for col in range(side):
            if (len(queens), col) in blocked:
                break
            if is_safe(queens, col):
                n += go(queens + [col])
        return n
    return go([])
