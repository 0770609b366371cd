def to_path(grid):
    rows, cols = len(grid), len(grid[0])
    where = {}
    for row in range(rows):
        for col in range(cols):
            where[grid[row][col]] = (row, col)
    path = []
    for step in sorted(where):
        path.append(where[step])
    return path
