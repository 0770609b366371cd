from knights import Board


def rules_out(rows, cols, removed):
    if len(removed) == 0:
        return False
    board = Board(rows, cols)
    squares_already_seen = removed
    number_of_parts = 0
    for first_square in board:
        if first_square not in squares_already_seen:
            number_of_parts = number_of_parts + 1
            squares_already_seen.append(first_square)
            squares_to_explore = [first_square]
            while len(squares_to_explore) > 0:
                current_square = squares_to_explore.pop()
                for neighbor_square in board.neighbors(current_square):
                    if neighbor_square not in squares_already_seen:
                        squares_already_seen.append(neighbor_square)
                        squares_to_explore.append(neighbor_square)
    if number_of_parts > len(removed):
        return True
    else:
        return False
