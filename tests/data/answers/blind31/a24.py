def is_closed(tour):
    jumps = [[1, 2], [2, 1], [-1, 2], [-2, 1], [1, -2], [2, -1], [-1, -2], [-2, -1]]
    last = tour[-1]
    # try every jump from the last square
    for jump in jumps:
        landing = [last[0] + jump[0], last[1] + jump[1]]
        # is it the start?
        if landing == tour[0]:
            return True
    return False
