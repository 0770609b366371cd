from knights import Board


def after_visit(table, square):
    board = Board(len(table), len(table[0]))
    # Step 1: copy every row.
    new_table = [list(old_row) for old_row in table]
    # Step 2: the knight's square becomes 0.
    knight_row, knight_col = square
    new_table[knight_row][knight_col] = 0
    # Step 3: each free neighbor loses one door.
    for neighbor_row, neighbor_col in board.neighbors(square):
        accessibility = new_table[neighbor_row][neighbor_col]
        if accessibility > 0:
            accessibility -= 1
    return new_table
