def is_safe(queens, col):
    row = len(queens)
    for r in range(row):
        if queens[r] == col or row - r == abs(col - queens[r]):
            return False
    return True


def count_queens(side, blocked):
    found, queens = [], []

    def explore():
        if len(queens) == side:
            found.append(queens.copy())
            return
        for col in range(side):
            if is_safe(queens, col):
                queens.append(col)
                if (len(queens), col) not in blocked:
                    explore()
                queens.pop()

    explore()
    return len(found)
