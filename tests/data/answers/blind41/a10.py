from knights import KNIGHT


def find_tour(rows, cols, start):
    path_so_far = [start]
    number_of_squares = rows * cols

    def extend_the_path():
        current_row, current_col = path_so_far[-1]
        for row_change, col_change in KNIGHT:
            next_row = current_row + row_change
            next_col = current_col + col_change
            on_the_board = 0 <= next_row < rows and 0 <= next_col < cols
            if on_the_board and (next_row, next_col) not in path_so_far:
                # Choose the square.
                path_so_far.append((next_row, next_col))
                # Stop if that filled the board.
                if len(path_so_far) == number_of_squares:
                    return True
                # Explore further.
                if extend_the_path():
                    return True
                # Undo the choice.
                path_so_far.pop()
        return False

    if extend_the_path():
        return path_so_far
    return None
