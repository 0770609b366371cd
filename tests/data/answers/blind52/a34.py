from knights import Board


def horse_moves(square, pieces):
    board = Board(10, 9)
    horse_row, horse_col = square
    possible_moves = []
    for target_square in board.neighbors(square):
        row_change = target_square[0] - horse_row
        col_change = target_square[1] - horse_col
        if abs(row_change) == 2:
            leg_square = (horse_row + row_change // 2, horse_col)
        else:
            leg_square = (horse_row, horse_col + col_change // 2)
        if leg_square not in pieces:
            possible_moves.append(target_square)
    return possible_moves
