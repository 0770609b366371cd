def spare_edges(board, group):
    gives = {}
    for g in group:
        for n in board.neighbors(g):
            gives[n] = gives.get(n, 0) + 1
    total = 0
    for n in gives:
        total += gives[n]
    need = 2 * len(group)
    return total - need
