def has_closed_tour(rows, cols):
    # The theorem talks about the shorter side and the longer side
    short_side = min(rows, cols)
    long_side = max(rows, cols)

    # Case 1: both sides are odd
    short_is_odd = short_side % 2 == 1
    long_is_odd = long_side % 2 == 1
    both_odd = short_is_odd and long_is_odd

    # Case 2: the board is too narrow, or 4 wide
    bad_width = short_side in (1, 2, 4)

    # Case 3: the three special boards
    special = short_side == 3 and long_side in (4, 6, 8)

    # Every other board has a closed tour
    impossible = both_odd or bad_width or special
    return not impossible
