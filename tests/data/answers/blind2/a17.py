from knights import Board


def all_tours(rows, cols, start, end):
    board = Board(rows, cols)
    tours = []
    path = [start]

    def go():
        if len(path) == rows * cols and path[-1] == end:
            tours.append(path)
        for square in board.neighbors(path[-1]):
            if square not in path:
                path.append(square)
                go()
                path.pop()

    go()
    return tours
