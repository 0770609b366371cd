def room_size(maze, start):
    s, q = {start}, [start]
    while q:
        r, c = q.pop()
        for a, b in (r, c + 1), (r + 1, c), (r, c - 1):
            if maze[a][b] != "#" and (a, b) not in s:
                s.add((a, b))
                q.append((a, b))
    return len(s)
