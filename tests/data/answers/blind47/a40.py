def room_size(maze, start):
    seen = [start]
    waiting = [start]
    done = False
    while done == False:
        row, col = waiting.pop()
        for dr in [-1, 0, 1]:
            for dc in [-1, 0, 1]:
                ok = False
                if abs(dr) + abs(dc) <= 2:
                    ok = True
                if maze[row + dr][col + dc] == "#":
                    ok = False
                if ok == True and (row + dr, col + dc) not in seen:
                    seen.append((row + dr, col + dc))
                    waiting.append((row + dr, col + dc))
        if len(waiting) == 0:
            done = True
    return len(seen)
