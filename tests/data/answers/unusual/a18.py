def dead_ends(actions):
    r = []
    n = len(actions)
    i = 0
    while i < n - 1:
        j = i + 1
        if actions[i][0] == "place" and actions[j][0] == "undo":
            r.append(actions[i])
        i += 1
    return r
