def open_sides(maze, square):
    row, col = square
    sides = []
    for r, c in [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]:
        if maze[r][c] != "#":
            sides.append((r, c))
    return sides


def room_size(maze, start):
    seen = {start}
    todo = [start]
    while todo:
        for other in open_sides(maze, todo.pop()):
            if other not in seen:
                seen.add(other)
                todo.append(other)
    return len(seen)
