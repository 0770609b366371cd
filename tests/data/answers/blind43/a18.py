from knights import Board


def all_tours(rows, cols, start, end):
    board = Board(rows, cols)
    total = rows * cols
    visited = [[False] * cols for i in range(rows)]
    path = [start]
    tours = []

    def search(square, count):
        if count == total:
            if square == end:
                tours.append(list(path))
            return
        moves = board.neighbors(square)
        for i in range(len(moves)):
            r = moves[i][0]
            c = moves[i][1]
            if visited[r][c] == False:
                visited[r][c] = True
                path.append((r, c))
                search((r, c), count + 1)
                path.pop()
                visited[r][c] = False

    visited[start[0]][start[1]] = True
    search(start, 0)
    return tours
