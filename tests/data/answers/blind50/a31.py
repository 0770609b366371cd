def room_size(maze, start):
    seen, edge, sizes = {start}, {start}, []
    while edge:
        near = {(r + dr, c + dc) for r, c in edge for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]}
        edge = {(r, c) for r, c in near if maze[r][c] != "#"} - seen
        seen |= edge
        sizes.append(len(edge))
    return sum(sizes)
