def is_tour(path, rows, cols):
    # there must be one step for each square
    number_of_squares = rows * cols
    number_of_steps = len(path)
    if number_of_steps != number_of_squares:
        return False

    # every square must be on the board, and new
    seen_squares = []
    for row, col in path:
        row_is_ok = 0 <= row < rows
        col_is_ok = 0 <= col < cols
        is_repeat = (row, col) in seen_squares
        if not row_is_ok or not col_is_ok or is_repeat:
            return False
        seen_squares.append((row, col))

    # every jump must be an L
    for step in range(1, number_of_steps):
        before = path[step - 1]
        after = path[step]
        down = abs(before[0] - after[0])
        across = abs(before[1] - after[1])
        is_l_shape = (down, across) in [(1, 2), (2, 1)]
        if not is_l_shape:
            return False

    return True
