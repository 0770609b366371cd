def dead_ends(actions):
    ends = []
    before = ""
    for what, sq in actions:
        if what == "undo" and before == "place":
            if sq not in ends:
                ends.append(sq)
        before = what
    return ends
