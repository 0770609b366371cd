def is_tour(path, rows, cols):
    ok = True
    if len(path) != rows * cols:
        ok = False
    else:
        for square in path:
            if 0 <= square[0] < rows and 0 <= square[1] < cols:
                if path.count(square) > 1:
                    ok = False
            else:
                ok = False
    if ok:
        for i in range(1, len(path)):
            down = abs(path[i][0] - path[i - 1][0])
            across = abs(path[i][1] - path[i - 1][1])
            if (down, across) in [(1, 2), (2, 1)]:
                return True
            else:
                return False
    return ok
