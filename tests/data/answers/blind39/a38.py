from knights import Board


def walk_score(path, rows, cols):
    board = Board(rows, cols)
    number_of_squares = rows * cols
    # a walk that got stuck scores nothing
    if len(path) < number_of_squares:
        return 0
    score = 1
    visited = set()
    # the knight makes no choice on the last square
    squares_with_a_choice = path[:-1]
    for current_square in squares_with_a_choice:
        all_neighbors = board.neighbors(current_square)
        free_neighbors = [s for s in all_neighbors if s not in visited]
        number_of_choices = len(free_neighbors)
        score = score * number_of_choices
        # remember that we have been here
        visited = {current_square}
    return score
