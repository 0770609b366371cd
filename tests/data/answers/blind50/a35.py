def spare_edges(board, group):
    if len(group) == 0:
        return 0
    once = []
    twice = []
    for square in group:
        for other in board.neighbors(square):
            full = False
            if other in twice:
                full = True
            if full == False:
                if other in once:
                    twice.append(other)
                else:
                    once.append(other)
    given = len(once) + len(twice)
    needed = 2 * len(group)
    return given - needed
