def dead_ends(actions):
    ends = []
    previous = None
    for action, square in actions:
        if action == "undo" and previous == "place":
            ends.append(square)
        previous = action
    return ends
