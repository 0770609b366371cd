from knights import Board


def horse_moves(square, pieces):
    xiangqi_board = Board(10, 9)
    allowed_squares = []
    for landing_square in xiangqi_board.neighbors(square):
        row_change = landing_square[0] - square[0]
        column_change = landing_square[1] - square[1]
        if row_change == 2:
            leg_square = (square[0] + row_change // 2, square[1])
        else:
            leg_square = (square[0], square[1] + column_change // 2)
        if leg_square not in pieces:
            if landing_square not in pieces:
                allowed_squares.append(landing_square)
    return allowed_squares
