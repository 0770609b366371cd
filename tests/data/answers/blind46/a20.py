from knights import KNIGHT


def accessibility_table(rows, cols, visited):
    whole_table = []
    for current_row in range(rows):
        numbers_in_this_row = []
        for current_column in range(cols):
            free_neighbor_count = 0
            if (current_row, current_column) not in visited:
                for row_change, column_change in KNIGHT:
                    target_row = current_row + row_change
                    target_column = current_column + column_change
                    if 0 <= target_row < rows and 0 <= target_column < cols:
                        if (target_row, current_column) not in visited:
                            free_neighbor_count += 1
            numbers_in_this_row.append(free_neighbor_count)
        whole_table.append(numbers_in_this_row)
    return whole_table
