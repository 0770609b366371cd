def room_size(maze, start):
    ring, seen = [start], {start}
    while ring:
        next_ring = []
        for row, col in ring:
            near = [(row, col + 1), (row + 1, col), (row, col - 1), (row - 1, col)]
            for r, c in near:
                if maze[row][c] != "#" and (r, c) not in seen:
                    seen.add((r, c))
                    next_ring.append((r, c))
        ring = next_ring
    return len(seen)
