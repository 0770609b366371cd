from knights import Board


def all_tours(rows, cols, start, end):
    board = Board(rows, cols)
    tours = []
    path = [start]
    tried = [0]
    while path:
        options = board.neighbors(path[-1])
        if len(path) == len(board) or tried[-1] >= len(options):
            if len(path) == len(board) and path[-1] == end:
                tours.append(path[:])
            path.pop()
            tried.pop()
            if tried:
                tried[-1] += 1
        else:
            square = options[tried[-1]]
            tried[-1] += 1
            if square not in path:
                path.append(square)
                tried.append(0)
    return tours
