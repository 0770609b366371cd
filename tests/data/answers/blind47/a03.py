def is_tour(path, rows, cols):
    if len(path) != rows * cols:
        return False
    repeated = False
    for square in path:
        if path.count(square) > 1:
            repeated = True
    if repeated == True:
        return False
    for i in range(1, len(path)):
        down = abs(path[i][0] - path[i - 1][0])
        across = abs(path[i][1] - path[i - 1][1])
        ok = False
        if down == 1 and across == 2:
            ok = True
        if down == 2 and across == 1:
            ok = True
        if ok == False:
            return False
    return True
