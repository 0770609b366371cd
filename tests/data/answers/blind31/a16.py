def room_size(maze, start):
    room = [start]
    changed = True
    while changed:
        changed = False
        for row in range(1, len(maze) - 1):
            for col in range(1, len(maze[0]) - 2):
                if maze[row][col] != "#":
                    if (row, col) not in room:
                        touches = False
                        if (row - 1, col) in room or (row + 1, col) in room:
                            touches = True
                        if (row, col - 1) in room or (row, col + 1) in room:
                            touches = True
                        if touches:
                            room.append((row, col))
                            changed = True
    return len(room)
