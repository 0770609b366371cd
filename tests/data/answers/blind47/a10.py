def spare_edges(board, group):
    if len(group) == 0:
        return 0
    once = []
    twice = []
    for square in group:
        for other in board.neighbors(square):
            met_before = False
            if other in once:
                met_before = True
            if met_before == False:
                once.append(other)
            elif other not in twice:
                twice.append(other)
    return len(once) + len(twice) - 2 * len(group)
