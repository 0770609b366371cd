def room_size(maze, start):
    seen = set()

    def explore(r, c):
        if maze[r][c] == "#" or (r, c) in seen:
            return 0
        seen.add((r, c))
        size = 1
        size += explore(r, c + 1)
        size += explore(r + 1, c)
        size += explore(r, c - 1)
        size += explore(r - 1, c)
        seen.remove((r, c))
        return size

    return explore(start[0], start[1])
