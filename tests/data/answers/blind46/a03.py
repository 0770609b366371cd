def tied_squares(rated):
    n = len(rated)
    minVal = rated[0][1]
    i = 1
    while i < n:
        if rated[i][1] < minVal:
            minVal = rated[i][1]
        i += 1
    result = []
    i = 0
    while i < n:
        if rated[i][1] == minVal:
            result.append(rated[i][0])
        i += 1
    return result
