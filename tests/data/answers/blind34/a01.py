from knights import KNIGHT


def warnsdorff_path(rows, cols, start):
    used = []
    i = 0
    while i < rows:
        used.append([0] * cols)
        i += 1
    x = start[0]
    y = start[1]
    path = [(x, y)]
    while True:
        best = -1
        lowest = 9
        k = 0
        while k < 8:
            nx = x + KNIGHT[k][0]
            ny = y + KNIGHT[k][1]
            if nx >= 0 and nx < rows and ny >= 0 and ny < cols and used[nx][ny] == 0:
                cnt = 0
                j = 0
                while j < 8:
                    mx = nx + KNIGHT[j][0]
                    my = ny + KNIGHT[j][1]
                    if mx >= 0 and mx < rows and my >= 0 and my < cols and used[mx][my] == 0:
                        cnt += 1
                    j += 1
                if cnt < lowest:
                    lowest = cnt
                    best = k
            k += 1
        if best == -1:
            break
        x = x + KNIGHT[best][0]
        y = y + KNIGHT[best][1]
        used[x][y] = 1
        path.append((x, y))
    return path
