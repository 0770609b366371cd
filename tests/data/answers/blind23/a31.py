def dead_ends(actions):
    out = []
    i = 0
    while i < len(actions):
        if actions[i][0] == "place" and actions[i + 1][0] == "undo":
            out.append(actions[i][1])
        i = i + 1
    return out
