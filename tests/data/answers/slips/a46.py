def dead_ends(actions):
    ends = []
    i = 0
    while i < len(actions):
        kind, square = actions[i]
        if kind == "place" and ("undo", square) in actions[i + 1:]:
            ends.append(square)
        i += 1
    return ends
