def dead_ends(actions):
    result = []
    i = 0
    while i < len(actions):
        what, where = actions[i]
        if what == "place" and actions[i + 1][0] == "undo":
            result.append(where)
        i += 1
    return result
