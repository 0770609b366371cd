from knights import Board


def unvisited_neighbors(board, square, visited_squares):
    return [s for s in board.neighbors(square) if s not in visited_squares]


def choose_next_square(board, candidate_squares, visited_squares):
    best_square, lowest_accessibility = candidate_squares[0], 9
    for candidate in candidate_squares:
        accessibility = len(unvisited_neighbors(board, candidate, visited_squares))
        if 0 < accessibility < lowest_accessibility:
            best_square, lowest_accessibility = candidate, accessibility
    return best_square


def walk_length(side, start):
    board = Board(side)
    current_square, visited_squares = start, {start}
    while True:
        candidate_squares = unvisited_neighbors(board, current_square, visited_squares)
        if not candidate_squares:
            return len(visited_squares)
        current_square = choose_next_square(board, candidate_squares, visited_squares)
        visited_squares.add(current_square)
