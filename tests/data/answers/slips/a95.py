from knights import Board


def all_tours(rows, cols, start, end):
    board = Board(rows, cols)
    used = []
    i = 0
    while i < rows:
        used.append([False] * cols)
        i += 1
    path = [start]
    tours = []

    def search(n):
        if n == rows * cols:
            if path[n - 1] == end:
                tours.append(path[:])
            return
        nb = board.neighbors(path[n - 1])
        k = 0
        while k < len(nb):
            r = nb[k][0]
            c = nb[k][1]
            if used[r][c] == False:
                used[r][c] = True
                path.append((r, c))
                search(n + 1)
                path.pop()
                used[r][c] = False
            k += 1

    search(1)
    return tours
