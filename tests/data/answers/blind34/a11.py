def dead_ends(actions):
    ends = [
        a[1]
        for a, b in zip(actions, actions[1:])
        if a[0] == "place" and b[0] == "undo"
    ]
    # each square, in order
    return sorted(set(ends), key=ends.index)
