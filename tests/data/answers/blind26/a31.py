def has_path(board, start, length):
    hopeless = []

    def reach(trail):
        if len(trail) == length:
            return True
        for hop in board.neighbors(trail[-1]):
            if hop in trail or hop in hopeless:
                continue
            if reach(trail + [hop]):
                return True
        hopeless.append(trail[-1])
        return False

    return reach([start])
