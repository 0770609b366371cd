def is_closed(tour):
    dr = [2, 1, -1, -2, -2, -1, 1, 2]
    dc = [1, 2, 2, 1, -1, -2, -2, -1]
    n = len(tour)
    r = tour[n - 1][0]
    c = tour[n - 1][1]
    i = 1
    while i < 8:
        if r + dr[i] == tour[0][0] and c + dc[i] == tour[0][1]:
            return True
        i = i + 1
    return False
