def dead_ends(actions):
    ends = []
    before = ""
    for what, square in actions:
        if what == "undo" and before == "place":
            if square not in ends:
                ends.append(square)
        before = what
    return ends
