def room_size(maze, start):
    steps = [(0, 1), (1, 0), (0, -1), (-1, 0)]
    room = [start]
    i = 0
    while i < len(room):
        row, col = room[i]
        k = 0
        while k < 4:
            r = row + steps[k][0]
            c = col + steps[k][1]
            if maze[r][c] != "#" and (r, c) not in room:
                room.append((r, c))
            k += 1
        i += 1
    return len(room)
