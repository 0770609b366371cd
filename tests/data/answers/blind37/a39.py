from knights import Board


def has_path(board, start, length):
    path = [start]

    def grow():
        # base case: the path is long enough
        squares_so_far = len(path)
        if squares_so_far == length:
            return True
        current_square = path[-1]
        next_squares = board.neighbors(current_square)
        for square in next_squares:
            is_new = square not in path
            if is_new:
                path.append(square)  # place
                it_worked = grow()  # go on
                if it_worked:
                    return True
                path.pop()  # undo
        # no move worked
        return False

    return grow()
