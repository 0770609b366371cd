def count_queens(side, blocked):
    queens = []

    def ok(row, col):
        if (row, col) in blocked:
            return False
        for r, c in queens:
            if c == col or row - r == col - c:
                return False
        return True

    def place(row):
        if row == side:
            return 1
        n = 0
        for col in range(side):
            if ok(row, col):
                queens.append((row, col))
                n += place(row + 1)
                queens.pop()
        return n

    return place(0)
