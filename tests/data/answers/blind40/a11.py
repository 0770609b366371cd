def open_next_to(maze, square):
    row, col = square
    result = []
    for r, c in [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]:
        if maze[r][c] != "#":
            result.append((r, c))
    return result


def room_size(maze, start):
    seen = {start}
    todo = [start]
    while todo:
        square = todo.pop()
        for other in open_next_to(maze, square):
            if other not in seen:
                seen.add(other)
                todo.append(other)
    return len(seen)
