def count_queens(side, blocked):
    queens_placed = []

    def is_attacked(row, col):
        # Look upwards along the column and the two diagonals.
        for col_step in (-1, 0, 1):
            look_row = row - 1
            look_col = col + col_step
            while look_row >= 0 and 0 <= look_col < side:
                if (look_row, look_col) in blocked:
                    break
                if (look_row, look_col) in queens_placed:
                    return True
                look_row -= 1
                look_col += col_step
        return False

    def count_from_row(row):
        # Every row has its queen: that is one answer.
        if row == side:
            return 1
        number_of_answers = 0
        for col in range(side):
            if (row, col) not in blocked and not is_attacked(row, col):
                # Place the queen, explore, and take her back.
                queens_placed.append((row, col))
                number_of_answers += count_from_row(row + 1)
                queens_placed.pop()
        return number_of_answers

    return count_from_row(0)
