from knights import Board


def has_path(board, start, length):
    path = [start]

    def grow():
        if len(path) == length:
            return True
        for square in board.neighbors(path[-1]):
            if square not in path:
                path.append(square)
                if grow():
                    return True
                path.pop()
                return False

    return grow()
