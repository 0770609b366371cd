from knights import Board


def tour_count(rows, cols):
    board = Board(rows, cols)

    def count_tours_from(current_square, visited_squares):
        if len(visited_squares) == len(board):
            return 1
        number_of_tours = 0
        for next_square in board.neighbors(current_square):
            if next_square not in visited_squares:
                visited_in_this_branch = visited_squares
                visited_in_this_branch.add(next_square)
                number_of_tours += count_tours_from(next_square, visited_in_this_branch)
        return number_of_tours

    total_number_of_tours = 0
    for starting_square in board:
        total_number_of_tours += count_tours_from(starting_square, {starting_square})
    return total_number_of_tours
