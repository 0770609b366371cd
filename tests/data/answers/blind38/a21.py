def dead_ends(actions):
    found = []
    just_placed = None
    for action, square in actions[1:]:  # the first action is the start
        if action == "place":
            just_placed = square
        else:
            if square == just_placed:
                found.append(square)
            just_placed = None
    return found
