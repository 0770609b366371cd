def is_safe(queens, col):
    row = len(queens)
    for r in range(row):
        if queens[r] == col or row - r == abs(col - queens[r]):
            return False
    return True


def count_queens(side, blocked):
    def go(queens):
        row = len(queens)
        if row == side:
            return 1
        total = 0
        for col in range(side):
            if (row, col) in blocked:
                break
            if is_safe(queens, col):
                total += go(queens + [col])
        return total

    return go([])
