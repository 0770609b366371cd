from knights import Board


def has_path(board, start, length):
    path = [start]

    def grow():
        found = False
        for square in board.neighbors(path[-1]):
            if not found:
                if square not in path:
                    path.append(square)
                    if len(path) == length:
                        found = True
                    else:
                        if grow():
                            found = True
                    path.pop()
        return found

    return grow()
