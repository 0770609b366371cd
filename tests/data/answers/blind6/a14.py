from knights import Board


def all_tours(rows, cols, start, end):
    board = Board(rows, cols)
    tours = []

    def search(path):
        if path[-1] == end:
            if len(path) == rows * cols:
                tours.append(path)
            return
        for move in board.neighbors(path[-1]):
            if move not in path:
                path.append(move)
                search(path)
                path.pop()

    search([start])
    return tours
