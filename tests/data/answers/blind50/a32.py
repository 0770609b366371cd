def dead_ends(actions):
    out, p = [], False
    for a, s in actions:
        if a == "place":
            p = True
        elif p:
            out.append(s)
    return out
