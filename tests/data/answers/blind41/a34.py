def count_empty(grid):
    rows, cols = len(grid), len(grid[0])
    empty = set()
    for row in range(rows):
        for col in range(rows):
            if grid[row][col] == 0:
                empty.add((row, col))
    return len(empty)
