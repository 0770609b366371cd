def next_action(actions, action):
    position = actions.index(action)
    if position + 1 < len(actions):
        return actions[position + 1]
    return None


def dead_ends(actions):
    ends = []
    for action in actions:
        kind, square = action
        if kind == "place" and next_action(actions, action) == ("undo", square):
            ends.append(square)
    return ends
