def mirrored(path, width):
    # the block and its image are twice as wide together
    total_width = 2 * width
    last_col = total_width - 1
    image = []
    for square in path:
        old_row, old_col = square
        # the row stays, the column is counted from the other side
        new_col = last_col - old_col
        new_square = (old_row, new_col)
        image += new_square
    return image
