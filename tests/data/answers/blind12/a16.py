def dead_ends(actions):
    ends = []
    for i in range(len(actions)-1):
        what, sq = actions[i]
        what2, sq2 = actions[i+1]
        if what == "place" and what2 == "undo":
            if sq not in ends:
                ends.append(sq)
    return ends
