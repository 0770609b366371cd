def dead_ends(actions):
    out = []
    for i in range(len(actions)):
        what, sq = actions[i]
        if what == "place" and actions[i + 1] == ("undo", sq):
            out.append(sq)
    return out
