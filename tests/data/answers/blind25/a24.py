def dead_ends(actions):
    ends = []
    i = 0
    while i < len(actions):
        what, where = actions[i]
        if what == "place":
            if actions[i + 1][0] == "undo":
                ends.append(where)
        i = i + 1
    return ends
