from knights import Board


def tour_count(rows, cols):
    board = Board(rows, cols)

    def count(square, visited):
        if len(visited) == len(board):
            return 1
        free = [s for s in board.neighbors(square) if s not in visited]
        return sum(count(other, visited | {square}) for other in free)

    return sum(count(start, {start}) for start in board)
