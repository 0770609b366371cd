def spare_edges(board, group):
    need = 0
    give = 0
    done = []
    for square in group:
        has_neighbor = False
        for other in board.neighbors(square):
            has_neighbor = True
            if other not in done:
                done.append(other)
                edges = 0
                for back in board.neighbors(other):
                    if back in group:
                        if edges < 2:
                            edges += 1
                give += edges
        if has_neighbor:
            need += 2
    return give - need
