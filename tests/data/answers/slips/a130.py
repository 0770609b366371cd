def is_safe(queens, row, col):
    for r, c in queens:
        if c == col:
            return False
        if abs(r - row) == abs(c - col):
            return False
    return True


def count_queens(side, blocked):
    def place(row, queens):
        if row == side:
            return 1
        total = 0
        for col in range(side):
            ok = True
            if (row, col) in blocked:
                ok = False
            if is_safe(queens, row, col) == False:
                ok = False
            if ok == True:
                new_queens = queens
                new_queens.append((row, col))
                total = total + place(row + 1, new_queens)
        return total

    return place(0, [])
