def dead_ends(actions):
    dead_end_squares = []
    # Remember whether the action before this one was a placement.
    has_just_placed = False

    for action_name, action_square in actions:
        if action_name == "place":
            # The knight is going forwards.
            has_just_placed = not has_just_placed
        else:
            # An undo straight after a placement is a dead end.
            if has_just_placed:
                dead_end_squares.append(action_square)
            # The knight is going backwards.
            has_just_placed = False

    return dead_end_squares
