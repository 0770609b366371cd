def room_size(maze, start):
    col, row = start
    seen = {(row, col)}
    stack = [(row, col)]
    while stack:
        row, col = stack.pop()
        for r, c in [(row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)]:
            if maze[r][c] != "#" and (r, c) not in seen:
                seen.add((r, c))
                stack.append((r, c))
    return len(seen)
