def dead_ends(actions):
    ends = []
    # look at each action together with the next one
    for i in range(len(actions) - 1):
        kind, square = actions[i]
        next_kind, next_square = actions[i + 1]
        if kind == "place" and next_kind == "undo":
            ends.append(square)
    return ends
