def dead_ends(actions):
    result = []
    previous = None
    for what, square in actions:
        if what == "undo" and previous == "place":
            if square not in result:
                result.append(square)
        previous = what
    return result
