def dead_ends(actions):
    result = []
    previous = ""
    for what, where in actions:
        if what == "undo" and previous == "place":
            if where not in result:
                result.append(where)
        previous = what
    return result
