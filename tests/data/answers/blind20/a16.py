def dead_ends(actions):
    ends = []
    for i in range(len(actions)):
        what, sq = actions[i]
        if what == "place":
            if actions[i + 1] == ("undo", sq):
                ends.append(sq)
    return ends
