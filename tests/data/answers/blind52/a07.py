from knights import Board


def forced_ends(path, rows, cols):
    board = Board(rows, cols)
    if len(path) == rows * cols:
        return []
    ends = []
    for square in board:
        ok = True
        if square in path:
            ok = False
        if square in board.neighbors(path[-1]):
            ok = False
        if ok == True:
            doors = 0
            for other in board.neighbors(square):
                if other not in path:
                    doors = doors + 1
            if doors <= 1:
                ends.append(square)
    return ends
