def dead_ends(actions):
    result = []
    before = None
    for what, sq in actions:
        if what == "undo" and before == "place":
            if sq not in result:
                result.append(sq)
        before = what
    return result
