from knights import Board


def has_path(board, start, length):
    path = [start]

    def grow():
        found = False
        moves_made = len(path) - 1
        if moves_made == length:
            found = True
        else:
            for square in board.neighbors(path[-1]):
                if not found:
                    if square not in path:
                        path.append(square)
                        if grow():
                            found = True
                        else:
                            path.pop()
        return found

    return grow()
