from knights import Board


def after_visit(table, square):
    board = Board(len(table), len(table[0]))
    new_table = []
    for old_row in table:
        copied_row = []
        for accessibility in old_row:
            copied_row.append(accessibility)
        new_table.append(copied_row)
    new_table[square[0]][square[1]] = 0
    for neighbor_row, neighbor_col in board.neighbors(square):
        if new_table[neighbor_row][neighbor_col] > 0:
            new_table[neighbor_row][neighbor_col] -= 1
    return new_table
