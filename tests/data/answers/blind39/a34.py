def room_size(maze, start):
    seen, ring = {start}, {start}
    while ring:
        ring = {
            (nr, nc)
            for r, c in ring
            for nr, nc in [(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)]
            if maze[r][c] != "#"
        } - seen
        seen |= ring
    return len(seen)
