def is_closed(tour):
    moves = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (1, -2), (2, -1)]
    n = len(tour)
    i = 0
    while i < len(moves):
        r = tour[n - 1][0] + moves[i][0]
        c = tour[n - 1][1] + moves[i][1]
        if r == tour[0][0] and c == tour[0][1]:
            return True
        i += 1
    return False
