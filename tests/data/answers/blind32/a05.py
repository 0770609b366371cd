from knights import Board


def free_neighbors(board, path):
    free = []
    for square in board.neighbors(path[-1]):
        if square not in path:
            free.append(square)
    return free


def has_path(board, start, length):
    path = [start]

    def grow():
        for square in free_neighbors(board, path):
            path.append(square)
            if len(path) == length:
                return True
            if grow():
                return True
            path.pop()
        return False

    return grow()
