def count_queens(side, blocked):
    if side < 4:  # too small for the queens
        return 0
    broken = set(blocked)
    columns, downs, ups = set(), set(), set()

    def explore(row):
        if row == side:
            return 1
        total = 0
        for col in set(range(side)) - columns:
            if (row, col) in broken or row - col in downs or row + col in ups:
                continue
            columns.add(col)
            downs.add(row - col)
            ups.add(row + col)
            total += explore(row + 1)
            columns.remove(col)
            downs.remove(row - col)
            ups.remove(row + col)
        return total

    return explore(0)
