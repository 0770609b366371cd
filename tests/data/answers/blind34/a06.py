from knights import Board


def candidates(board, square, visited):
    return [
        other for other in board.neighbors(square) if other not in visited
    ]


def rate(board, square, visited):
    rated = []
    for other in candidates(board, square, visited):
        rated.append((other, len(candidates(board, other, visited))))
    return rated


def rating(pair):
    return pair[1]


def sure_tour(rows, cols, start):
    board = Board(rows, cols)
    total_squares = rows * cols
    path = [start]
    visited = {start}

    # for each square of the path: the candidates not tried yet, best first
    first_ranking = sorted(rate(board, start, visited), key=rating)
    untried = [first_ranking]

    while len(path) < total_squares:
        remaining_options = untried[-1]
        if len(remaining_options) > 0:
            # place the knight on the best one
            best_pair = remaining_options.pop(0)
            next_square = best_pair[0]
            path.append(next_square)
            visited.add(next_square)
            new_ranking = sorted(rate(board, next_square, visited), key=rating)
            untried.append(new_ranking)
        else:
            # nothing left here, so undo
            dead_square = path.pop()
            untried.pop()
            start_was_undone = len(path) == 0
            if start_was_undone:
                return None
            visited.remove(next_square)

    return path
