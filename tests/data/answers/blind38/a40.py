from knights import Board


def all_tours(rows, cols, start, end):
    board = Board(rows, cols)

    def tours(square, path, left):
        if not left:
            return [path] if square == end else []
        return [
            tour
            for other in board.neighbors(square)
            if other in left
            for tour in tours(other, path + [other], left - {other})
        ]

    return tours(start, [], set(board) - {start})
