def is_safe(queens, col):
    row = len(queens)
    for r in range(row):
        if queens[r] == col or row - r == abs(col - queens[r]):
            return False
    return True

def count_queens(side, blocked):
    queens = []
    def explore(row):
        if row == side:
            return 1
        n = 0
        for col in range(side):
            if is_safe(queens, col) and [row, col] not in blocked:
                queens.append(col)
                n = n + explore(row + 1)
                queens.pop()
        return n
    return explore(0)
