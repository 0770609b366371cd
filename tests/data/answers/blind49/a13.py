def is_closed(tour):
    # the two ends of the tour
    first_square = tour[0]
    last_square = tour[-1]
    first_row, first_col = first_square
    last_row, last_col = last_square

    # how far apart they are
    row_gap = abs(first_row - last_row)
    col_gap = abs(first_col - last_col)

    # a knight goes 2 one way and 1 the other way
    tall_move = row_gap == 2 and col_gap == 1
    wide_move = row_gap == 1 and col_gap == 2
    closed = tall_move or wide_move
    return closed
