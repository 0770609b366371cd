def dead_ends(actions):
    ends = []
    for act in actions[:-1]:
        nxt = actions[actions.index(act) + 1]
        if act[0] == "place" and nxt[0] == "undo":
            ends.append(act[1])
    return ends
