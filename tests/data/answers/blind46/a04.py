def dead_ends(actions):
    found = []
    just_placed = False
    for action, square in actions:
        if action == "place":
            just_placed = True
        elif action == "undo" and just_placed:
            found.append(square)
    return found
