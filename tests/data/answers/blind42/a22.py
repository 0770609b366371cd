from knights import Board


def all_tours(rows, cols, start, end):
    board = Board(rows, cols)
    tours = []
    hopeless = set()

    def grow(path):
        here = path[-1]
        if len(path) == len(board):
            if here == end:
                tours.append(path)
            return
        if here == end or (here, len(path)) in hopeless:
            return
        before = len(tours)
        for square in board.neighbors(here):
            if square not in path:
                grow(path + [square])
        if len(tours) == before:
            hopeless.add((here, len(path)))

    grow([start])
    return tours
