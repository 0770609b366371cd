def mirrored(path, width):
    mirrored_path = []
    for original_row, original_col in path:
        distance_to_border = width - 1 - original_col
        mirrored_col = width + distance_to_border
        mirrored_path.append((original_row, mirrored_col))
    return mirrored_path
