def mirrored(path, width):
    # the block and its image together are twice as wide
    double_width = 2 * width
    last_column = double_width - 1
    image_path = []
    for square in path:
        old_row = square[0]
        old_col = square[1]
        # the row stays, and the column is counted from the other end
        new_col = last_column - old_col
        image_square = (old_row, new_col)
        image_path.append(image_square)
        return image_path
