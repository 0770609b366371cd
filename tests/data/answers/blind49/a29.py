def dead_ends(actions):
    r, d, m = [], 0, 0
    for a, s in actions:
        if a == "place":
            d += 1
            m = max(m, d)
        else:
            if d == m:
                r.append(s)
            d -= 1
    return r
