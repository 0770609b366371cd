def is_safe(queens, col):
    row = len(queens)
    for r in range(row):
        if queens[r] == col or row - r == abs(col - queens[r]):
            return False
    return True


def count_queens(side, blocked):
    def boards(queens):
        if len(queens) == side:
            return [queens]
        out = []
        for col in range(side):
            if is_safe(queens, col):
                out += boards(queens + [col])
        return out

    answers = boards([])
    n = len(answers)
    for a in answers:
        for row, col in blocked:
            if a[row] == col:
                n -= 1
    return n
