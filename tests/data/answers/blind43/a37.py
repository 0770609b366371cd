def spare_edges(board, group):
    given = 0
    for square in board:
        links = 0
        for other in board.neighbors(square):
            if other in group:
                links += 1
        if links > 2:
            links = 2
        given += links
    return given - 2 * len(group)
