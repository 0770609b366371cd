from knights import Board


def tour_count(rows, cols):
    board = Board(rows, cols)

    def search(square, visited):
        if len(visited) == len(board):
            return 1
        for other in board.neighbors(square):
            if other not in visited:
                visited.add(other)
                if search(other, visited) == 1:
                    return 1
                visited.remove(other)
        return 0

    return sum(search(start, {start}) for start in board)
