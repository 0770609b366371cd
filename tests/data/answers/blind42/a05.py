def dead_ends(actions):
    dead_end_squares = []
    # The last action has nothing after it, so leave it out.
    for current_action in actions[:-1]:
        kind_of_action, square = current_action
        # Step 1: find the action that comes next.
        current_position = actions.index(current_action)
        following_action = actions[current_position + 1]
        # Step 2: is this a place that is undone at once?
        if kind_of_action == "place" and following_action == ("undo", square):
            dead_end_squares.append(square)
    return dead_end_squares
