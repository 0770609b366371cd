from knights import Board


def all_tours(rows, cols, start, end):
    board = Board(rows, cols)
    tours = []

    def search(path):
        if len(path) == len(board):
            if path[-1] == end:
                tours.append(path)
            return
        for s in board.neighbors(path[-1]):
            if s == end and len(path) < len(board) - 1:
                return
            if s not in path:
                search(path + [s])

    search([start])
    return tours
