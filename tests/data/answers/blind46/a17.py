from knights import Board


def forced_ends(path, rows, cols):
    board = Board(rows, cols)
    if len(path) == rows * cols:
        return []
    result = []
    for square in board:
        if square in path:
            continue
        doors = 0
        near_knight = False
        for other in board.neighbors(square):
            if other == path[-1]:
                near_knight = True
            if other not in path:
                doors = doors + 1
        forced = False
        if doors <= 1:
            if near_knight == False:
                forced = True
        if forced == True:
            result.append(square)
    return result
