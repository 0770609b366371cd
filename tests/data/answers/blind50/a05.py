def count_queens(side, blocked):
    queens = []

    def is_safe(row, col):
        if (row, col) in blocked:
            return False
        safe = True
        for r in range(row - 1):
            if queens[r] == col:
                safe = False
            if abs(queens[r] - col) == row - r:
                safe = False
        return safe

    def place(row):
        if row == side:
            return 1
        total = 0
        for col in range(side):
            if is_safe(row, col) == True:
                queens.append(col)
                total = total + place(row + 1)
                queens.pop()
        return total

    return place(0)
