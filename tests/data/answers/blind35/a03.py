def other_way_round(cycle, start):
    backwards = cycle[::-1]
    k = backwards.index(start)
    path = []
    for square in backwards[k:]:
        path.append(square)
    path.append(backwards[:k])
    return path
