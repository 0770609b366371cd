from knights import Board


def sure_tour(rows, cols, start):
    board = Board(rows, cols)
    path_so_far = [start]
    visited_squares = set(start)

    def free_neighbors(square):
        return [other for other in board.neighbors(square) if other not in visited_squares]

    def accessibility_of(square):
        return len(free_neighbors(square))

    # For each square of the path, keep the moves not tried yet, best first.
    untried_moves = [sorted(free_neighbors(start), key=accessibility_of)]

    while len(path_so_far) > 0:
        # Step 1: are we done?
        if len(path_so_far) == rows * cols:
            return path_so_far
        if len(untried_moves[-1]) > 0:
            # Step 2: go forward to the best square.
            next_square = untried_moves[-1].pop(0)
            path_so_far.append(next_square)
            visited_squares.add(next_square)
            untried_moves.append(sorted(free_neighbors(next_square), key=accessibility_of))
        else:
            # Step 3: stuck, so go back.
            untried_moves.pop()
            visited_squares.discard(path_so_far.pop())
    return None
