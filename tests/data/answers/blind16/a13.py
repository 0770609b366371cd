from knights import Board


def has_path(board, start, length):
    path = [start]

    def grow():
        for square in board.neighbors(path[-1]):
            if len(path) == length:
                return True
            if square not in path:
                path.append(square)
                if grow():
                    return True
                path.pop()
        return False

    return grow()
