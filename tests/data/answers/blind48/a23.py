from knights import Board


def has_path(board, start, length):
    path = [start]

    def grow(path):
        if len(path) == length:
            return True
        for square in board.neighbors(path[-1]):
            if square not in path:
                longer = path
                longer.append(square)
                if grow(longer):
                    return True
        return False

    return grow(path)
