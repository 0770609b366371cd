from knights import KNIGHT


def accessibility_table(rows, cols, visited):
    table = []
    for row in range(rows):
        # start a new line of the table
        line = []
        free_neighbors = 0
        for col in range(cols):
            this_square = (row, col)
            if this_square in visited:
                # visited squares get 0
                line.append(0)
            else:
                # count the doors that are still open
                for row_change, col_change in KNIGHT:
                    next_row = row + row_change
                    next_col = col + col_change
                    is_inside = 0 <= next_row < rows and 0 <= next_col < cols
                    is_unvisited = (next_row, next_col) not in visited
                    if is_inside and is_unvisited:
                        free_neighbors += 1
                line.append(free_neighbors)
        table.append(line)
    return table
