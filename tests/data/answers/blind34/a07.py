from knights import KNIGHT


def find_tour(rows, cols, start):
    n = rows * cols
    used = []
    i = 0
    while i < rows:
        used.append([False] * cols)
        i = i + 1
    path = [None] * n

    def solve(r, c, step):
        if step == n:
            return True
        k = 0
        while k < 8:
            nr = r + KNIGHT[k][0]
            nc = c + KNIGHT[k][1]
            if nr >= 0 and nr < rows and nc >= 0 and nc < rows:
                if used[nr][nc] == False:
                    used[nr][nc] = True
                    path[step] = (nr, nc)
                    if solve(nr, nc, step + 1):
                        return True
                    used[nr][nc] = False
            k = k + 1
        return False

    used[start[0]][start[1]] = True
    path[0] = start
    if solve(start[0], start[1], 1):
        return path
    return None
