def dead_ends(actions):
    return [
        now[1]
        for now, after in zip(actions, actions[1:])
        if now[0] == "place" and after[0] == "undo"
    ]
