def dead_ends(actions):
    ends = []
    for i in range(len(actions)):
        dead = False
        if actions[i][0] == "place":
            if actions[i + 1][0] == "undo":
                if actions[i + 1][1] == actions[i][1]:
                    dead = True
        if dead:
            ends.append(actions[i][1])
    return ends
