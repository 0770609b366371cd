def dead_ends(actions):
    ends = []
    previous = None
    for what, square in actions:
        if what == "undo" and previous == "place":
            if square not in ends:
                ends.append(square)
        previous = what
    return ends
