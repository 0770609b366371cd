def count_queens(side, blocked):
    queen_squares = []

    def is_attacked(row, column):
        for column_step in [-1, 0, 1]:
            other_row = row - 1
            other_column = column + column_step
            while other_row >= 0 and 0 <= other_column < side:
                if (other_row, other_column) in blocked:
                    break
                if (other_row, other_column) in queen_squares:
                    return True
                other_row = other_row - 1
                other_column = other_column + column_step
        return False

    def count_from_row(row):
        if row == side:
            return 1
        number_of_answers = 0
        for column in range(side):
            if (row, column) not in blocked:
                if not is_attacked(row, column):
                    queen_squares.append((row, column))
                    number_of_answers = number_of_answers + count_from_row(row + 1)
                    queen_squares.pop()
        return number_of_answers

    return count_from_row(0)
