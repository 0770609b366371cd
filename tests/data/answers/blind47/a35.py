def dead_ends(actions, ends=[]):
    # look at each action together with the next one
    pairs = len(actions) - 1
    for i in range(pairs):
        this_kind, this_square = actions[i]
        next_kind, next_square = actions[i + 1]
        placed = this_kind == "place"
        undone = next_kind == "undo"
        same_square = this_square == next_square
        # placed and taken back at once
        if placed and undone and same_square:
            ends.append(this_square)
    return ends
