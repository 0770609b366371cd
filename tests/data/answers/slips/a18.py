def spread(maze, square, seen):
    seen.union({square})
    row, col = square
    for r, c in [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]:
        if maze[r][c] != "#" and (r, c) not in seen:
            spread(maze, (r, c), seen)


def room_size(maze, start):
    seen = set()
    spread(maze, start, seen)
    return len(seen)
