def spare_edges(board, group):
    g = set(group)
    ns = {y for x in g for y in board.neighbors(x)}
    t = sum(min(2, len(set(board.neighbors(y)) and g)) for y in ns)
    return t - 2 * len(g)
