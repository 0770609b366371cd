from knights import Board

def new_ends(path, rows, cols):
    board = Board(rows, cols)
    result = []
    for i in range(1, len(path) - 2):
        if path[i] in board.neighbors(path[-1]):
            # path[i] is a pivot
            result.append(path[i + 1])
    return result
