from knights import KNIGHT


def accessibility_table(rows, cols, visited):
    whole_table = []
    for current_row in range(rows):
        numbers_in_row = []
        for current_col in range(cols):
            number_of_moves = 0
            if (current_row, current_col) not in visited:
                for row_change, col_change in KNIGHT:
                    target_row = current_row + row_change
                    target_col = current_col + col_change
                    if 0 <= target_row < rows and 0 <= target_col < cols:
                        number_of_moves += 1
            numbers_in_row.append(number_of_moves)
        whole_table.append(numbers_in_row)
    return whole_table
