def room_size(maze, start):
    seen = set()

    def visit(row, col):
        if maze[row][col] == "#" or (row, col) in seen:
            return
        visit(row - 1, col)
        visit(row + 1, col)
        visit(row, col - 1)
        visit(row, col + 1)
        seen.add((row, col))

    visit(start[0], start[1])
    return len(seen)
