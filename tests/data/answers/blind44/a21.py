def dead_ends(actions):
    a = actions
    r = []
    i = 2
    while i < len(a):
        if a[i - 1][0] == "place" and a[i][0] == "undo":
            r.append(a[i][1])
        i += 1
    return r
