def is_closed(tour):
    dr = [2, 1, -1, -2, -2, -1, 1, 2]
    dc = [1, 2, 2, 1, -1, -2, -2, -1]
    n = len(tour)
    i = 0
    while i < 8:
        r = tour[n - 1][0] + dr[i]
        c = tour[n - 1][1] + dc[i]
        if r == tour[0][0] and c == tour[0][1]:
            return True
        i = i + 1
        return False
