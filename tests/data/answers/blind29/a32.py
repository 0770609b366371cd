def room_size(maze, start):
    di = [0, 1, 0, -1]
    dj = [1, 0, -1, 0]
    q = [start]
    h = 0
    while h < len(q):
        k = 0
        while k < 3:
            i = q[h][0] + di[k]
            j = q[h][1] + dj[k]
            if maze[i][j] != "#" and (i, j) not in q:
                q.append((i, j))
            k += 1
        h += 1
    return len(q)
