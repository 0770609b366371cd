def has_closed_tour(rows, cols):
    # The theorem talks about the shorter side and the longer side
    short_side = min(rows, cols)
    long_side = max(rows, cols)

    # Case 1: both sides are odd
    short_is_odd = short_side % 2 == 1
    long_is_odd = long_side % 2 == 1
    both_odd = short_is_odd and long_is_odd

    # Case 2: the board is 1, 2 or 4 wide
    bad_width = short_side in (1, 2, 4)

    # Case 3: the three small boards that are 3 wide
    three_wide = short_side == 3
    bad_length = cols in (4, 6, 8)
    small_exception = three_wide and bad_length

    # Every other board has a closed tour
    impossible = both_odd or bad_width or small_exception
    return not impossible
