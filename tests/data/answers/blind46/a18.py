from knights import Board


def rules_out(rows, cols, removed):
    if len(removed) == 0:
        return False
    board = Board(rows, cols)
    squares_already_seen = set(removed)
    number_of_parts = 0
    for starting_square in board:
        if starting_square not in squares_already_seen:
            number_of_parts += 1
            squares_already_seen.add(starting_square)
            squares_to_explore = [starting_square]
            while len(squares_to_explore) > 0:
                current_square = squares_to_explore.pop()
                for neighboring_square in board.neighbors(current_square):
                    if neighboring_square not in squares_already_seen:
                        squares_already_seen.add(neighboring_square)
                        squares_to_explore.append(neighboring_square)
    if number_of_parts >= len(removed):
        return True
    return False
