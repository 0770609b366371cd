def count_queens(side, blocked):
    queens = []

    def ok(col):
        row = len(queens)
        for r in range(row):
            if queens[r] == col or row - r == abs(col - queens[r]):
                return False
            if (row, col) in blocked:
                return False
        return True

    def explore():
        if len(queens) == side:
            return 1
        n = 0
        for col in range(side):
            if ok(col):
                queens.append(col)
                n += explore()
                queens.pop()
        return n

    return explore()
