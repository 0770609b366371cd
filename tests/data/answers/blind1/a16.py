from knights import Board


def all_tours(rows, cols, start, end):
    board = Board(rows, cols)
    tours = []
    path = [start]

    def go():
        if len(path) == rows * cols:
            if path[-1] == end:
                tours.append(path)
            return
        if path[-1] == end:
            return
        for s in board.neighbors(path[-1]):
            if s not in path:
                path.append(s)
                go()
                path.pop()

    go()
    return tours
