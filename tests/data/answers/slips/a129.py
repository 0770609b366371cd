def dead_ends(actions):
    result = []
    n = len(actions)
    i = 0
    while i < n - 1:
        if actions[i][0] == "place" and actions[i + 1][0] == "undo":
            if actions[i][1] is actions[i + 1][1]:
                result.append(actions[i][1])
        i += 1
    return result
