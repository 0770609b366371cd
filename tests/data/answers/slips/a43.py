from knights import KNIGHT


def after_moves(start, directions):
    # Where the knight begins
    current_row, current_col = start

    # Work out which moves to make
    directions_to_follow = [sum(directions) % 8] if directions else []

    for direction_number in directions_to_follow:
        # Look up the move, and make it
        row_change, col_change = KNIGHT[direction_number]
        current_row = current_row + row_change
        current_col = current_col + col_change

    return (current_row, current_col)
