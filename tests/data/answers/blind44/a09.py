def room_size(maze, start):
    seen = []

    def spread(row, col):
        size = 1
        for r, c in [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]:
            if maze[r][c] != "#" and (r, c) not in seen:
                seen.append((r, c))
                size += spread(r, c)
        return size

    return spread(start[0], start[1])
