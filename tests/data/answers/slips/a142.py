def attacks(r1, c1, r2, c2):
    return c1 == c2 or abs(r1 - r2) == abs(c1 - c2)
def count_queens(side, blocked):
    def place(queens):
        row = len(queens)
        if row == side:
            return 1
        total = 0
        for col in range(side):
            if (row, col) not in blocked and all(attacks(r, c, row, col) for r, c in queens):
                total += place(queens + [(row, col)])
        return total
    return place([])
