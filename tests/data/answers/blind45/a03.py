def count_latin(table):
    n = len(table)
    grid = [line.copy() for line in table]
    empty = [(row, col) for row in range(n) for col in range(n) if grid[row][col] == 0]

    def options(row, col):
        used = set(grid[row])
        for r in range(n):
            used.add(grid[r][col])
        return [digit for digit in range(1, n + 1) if digit not in used]

    def explore(k):
        if k == len(empty):
            return 1
        row, col = empty[k]
        total = 0
        for digit in options(row, col):
            grid[row][col] = digit  # choose
            total += explore(k + 1)  # explore
            grid[row][col] = 0  # undo
        return total

    return explore(0)
