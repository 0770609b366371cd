from knights import Board


def horse_moves(square, pieces):
    xiangqi_board = Board(10, 9)
    start_row, start_col = square
    allowed_moves = []

    # Begin with everything that an ordinary knight could do.
    for landing_square in xiangqi_board.neighbors(square):
        row_change = landing_square[0] - start_row
        col_change = landing_square[1] - start_col

        # Half of the move, in whole steps, takes us to the leg.
        leg_square = (start_row + row_change // 2, start_col + col_change // 2)

        # Both the leg and the landing square have to be empty.
        leg_is_free = leg_square not in pieces
        landing_is_free = landing_square not in pieces
        if leg_is_free and landing_is_free:
            allowed_moves.append(landing_square)

    return allowed_moves
