from knights import Board


def all_tours(rows, cols, start, end):
    board = Board(rows, cols)
    tours = []
    path = [start]

    def search():
        if path[-1] == end:
            tours.append(path.copy())
            return
        for s in board.neighbors(path[-1]):
            if s not in path:
                path.append(s)
                search()
                path.pop()

    search()
    return tours
