def is_tour(path, rows, cols):
    # Step 1: the path needs one entry for every square.
    if len(path) != rows * cols:
        return False

    # Step 2: each square is on the board, and is used once.
    squares_seen_so_far = []
    for current_square in path:
        current_row, current_col = current_square
        if not (0 <= current_row < rows and 0 <= current_col < cols):
            return False
        if current_square in squares_seen_so_far:
            return False
        squares_seen_so_far.append(current_square)

    # Step 3: each step is a knight's move.
    for position in range(1, len(path)):
        row_distance = abs(path[position][0] - path[position - 1][0])
        col_distance = abs(path[position][1] - path[position - 1][1])
        if row_distance + col_distance != 3:
            return False

    return True
