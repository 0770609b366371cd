from knights import Board


def rules_out(rows, cols, removed):
    if len(removed) == 0:
        return False
    board = Board(rows, cols)
    seen_squares = set(removed)
    number_of_parts = 0
    for first_square in board:
        if first_square not in seen_squares:
            seen_squares.add(first_square)
            waiting_squares = [first_square]
            while len(waiting_squares) > 0:
                current_square = waiting_squares.pop()
                for next_square in board.neighbors(current_square):
                    if next_square not in seen_squares:
                        seen_squares.add(next_square)
                        waiting_squares.append(next_square)
                number_of_parts += 1
    return number_of_parts > len(removed)
