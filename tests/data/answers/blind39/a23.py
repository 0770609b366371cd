def tied_squares(rated):
    n = len(rated)
    best = 0
    i = 1
    while i < n:
        if rated[i][1] < rated[best][1]:
            best = i
        i += 1
    result = []
    i = 0
    while i < n:
        if rated[i][1] == rated[best][1]:
            result.append(rated[i][0])
        i += 1
    return result
