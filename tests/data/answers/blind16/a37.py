def spare_edges(board, group):
    given = []
    for g in group:
        for n in board.neighbors(g):
            if given.count(n) < 2:
                given.append(n)
    need = len(group) * 2
    return len(given) - need
