from knights import Board


def horse_moves(square, pieces):
    xiangqi_board = Board(10, 9)
    possible_moves = []
    for landing_square in xiangqi_board.neighbors(square):
        row_change = landing_square[0] - square[0]
        column_change = landing_square[1] - square[1]
        leg_row = square[0] + row_change // 2
        leg_column = square[1] + column_change // 2
        if (leg_row, leg_column) not in pieces:
            if landing_square not in pieces:
                possible_moves.append(landing_square)
    return possible_moves
