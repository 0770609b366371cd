from knights import KNIGHT


def accessibility_table(rows, cols, visited):
    table = []
    for row in range(rows):
        # build one row at a time
        line = []
        for col in range(cols):
            here = (row, col)
            count = 0
            # visited squares stay at 0
            if here not in visited:
                for dr, dc in KNIGHT:
                    new_row = row + dr
                    new_col = col + dc
                    # the target must be on the board and still free
                    row_ok = 0 <= new_row < rows
                    col_ok = 0 <= new_col < cols
                    free = (new_row, new_col) not in visited
                    if row_ok and col_ok and free:
                        count += 1
            line.append(count)
        table.append(line)
    # all done
    return line
