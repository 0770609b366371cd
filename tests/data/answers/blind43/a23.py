def room_size(maze, start):
    room = [start]
    for row, col in room:
        for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
            r = row + dr
            c = col + dc
            if maze[r][c] != "#" and (r, c) not in room:
                room.append((r, c))
    return len(room)
