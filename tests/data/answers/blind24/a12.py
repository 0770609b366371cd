def dead_ends(actions):
    ends = []
    last = None
    for what, square in actions:
        if what == "undo" and last == "place":
            if square not in ends:
                ends.append(square)
        last = what
    return ends
