from knights import KNIGHT


def accessibility_table(rows, cols, visited):
    # Step 1: make a blank table.
    finished_table = []
    for row_number in range(rows):
        finished_table.append([-1] * cols)

    # Step 2: fill in every square that has not been visited.
    for row_number in range(rows):
        for col_number in range(cols):
            if (row_number, col_number) in visited:
                continue

            # Count the free squares that are one move away.
            free_neighbor_count = 0
            for row_change, col_change in KNIGHT:
                next_row = row_number + row_change
                next_col = col_number + col_change
                is_on_board = 0 <= next_row < rows and 0 <= next_col < cols
                if is_on_board and (next_row, next_col) not in visited:
                    free_neighbor_count += 1
            finished_table[row_number][col_number] = free_neighbor_count

    return finished_table
