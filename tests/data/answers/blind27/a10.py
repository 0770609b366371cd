def dead_ends(log):
    ends = []
    for entry in log:
        if entry[0] == "place":
            later = log[log.index(entry) + 1:]
            if len(later) > 0 and later[0][0] == "undo":
                ends.append(entry[1])
    return ends
