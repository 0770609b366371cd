def dead_ends(actions):
    result = []
    for i in range(len(actions)):
        what, where = actions[i]
        if what == "place":
            if actions[i + 1] == ("undo", where):
                result.append(where)
    return result
