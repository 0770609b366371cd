from knights import Board


def tour_count(rows, cols):
    board = Board(rows, cols)

    def count(square, left):
        if not left:
            return 1
        return sum(
            count(other, left - {other})
            for other in board.neighbors(square)
            if other in left
        )

    left = {square for square in board}
    return sum(count(start, left) for start in board)
