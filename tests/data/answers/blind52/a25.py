from knights import Board


def walk_score(path, rows, cols):
    board = Board(rows, cols)
    score_so_far = 1
    visited_squares = []
    for current_square in path[:-1]:
        visited_squares.append(current_square)
        number_of_candidates = 0
        for neighbor_square in board.neighbors(current_square):
            if neighbor_square not in visited_squares:
                number_of_candidates += 1
        score_so_far = score_so_far * number_of_candidates
    return score_so_far
