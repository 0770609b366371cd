def spare_edges(board, group):
    linju = []
    for g in group:
        for x in board.neighbors(g):
            if x not in linju:
                linju.append(x)
    gei = 2 * len(linju)
    yao = 2 * len(group)
    return gei - yao
