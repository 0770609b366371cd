def spare_edges(board, group):
    helpers = set()
    for sq in group:
        for n in board.neighbors(sq):
            helpers.add(n)
    give = 2 * len(helpers)
    need = 2 * len(group)
    return give - need
