from knights import Board


def all_tours(rows, cols, start, end):
    board = Board(rows, cols)
    found = []
    path = [start]

    def search():
        if len(path) == len(board) and path[-1] == end:
            found.append(path.copy())
            return
        for s in board.neighbors(path[-1]):
            if s not in path:
                path.append(s)
                search()
                path.pop()
                if s == end:
                    break  # nothing comes after the end

    search()
    return found
