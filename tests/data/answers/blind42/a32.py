from knights import Board


def has_path(board, start, length):
    path = [start]

    def grow():
        if len(path) == length:
            return True
        options = list(board.neighbors(path[-1]))
        found = False
        i = 0
        while i < len(options) or found == False:
            if options[i] not in path:
                path.append(options[i])
                if grow() == True:
                    found = True
                path.pop()
            i = i + 1
        return found

    return grow()
