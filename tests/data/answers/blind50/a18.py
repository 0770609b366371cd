from knights import Board


def has_path(board, start, length):
    path = [start]

    def grow():
        if len(path) == length:
            return True
        for square in board.neighbors(path[-1]):
            allowed = False
            if square != path[-1]:
                allowed = True
            if allowed == True:
                path.append(square)
                worked = grow()
                if worked == True:
                    return True
                path.pop()
        return False

    return grow()
