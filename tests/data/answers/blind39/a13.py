def count_queens(side, blocked):
    def count(queens):
        row = len(queens)
        if row == side:
            return 1
        good = [
            col
            for col in range(side)
            if (row, col) not in blocked
            and all(abs(col - c) not in (0, row - r) for r, c in enumerate(queens))
        ]
        return sum(count(queens + [col]) for col in good)

    return count([])
