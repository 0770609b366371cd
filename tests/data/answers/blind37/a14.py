from knights import KNIGHT


def find_tour(rows, cols, start):
    path = [start]

    def solve(r, c):
        if len(path) == rows * cols:
            return True
        k = 0
        while k < 8:
            nr = r + KNIGHT[k][0]
            nc = c + KNIGHT[k][1]
            if nr >= 0 and nr < rows and nc >= 0 and nc < cols:
                if (nr, nc) not in path:
                    path.append((nr, nc))
                    if solve(nr, nc):
                        return True
                    path.pop()
            k = k + 1
        return False

    solve(start[0], start[1])
    return path
