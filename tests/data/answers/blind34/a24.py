def is_closed(tour):
    # the two ends of the tour
    first_square = tour[0]
    last_square = tour[-1]

    # how far apart they are
    rows_apart = abs(first_square[0] - last_square[0])
    cols_apart = abs(first_square[1] - last_square[1])
    jump = [rows_apart, cols_apart]

    # closed means that the jump is an L
    knight_jumps = [(1, 2), (2, 1)]
    can_go_home = jump in knight_jumps
    return can_go_home
