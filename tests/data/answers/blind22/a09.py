from knights import Board


def tour_count(rows, cols):
    board = Board(rows, cols)

    def count(square, visited):
        if len(visited) == len(board):
            return 1
        total = 0
        for other in board.neighbors(square):
            if other not in visited:
                visited2 = visited.copy()
                visited2.add(other)
                total += count(other, visited2)
        return total

    return sum(count(start, {start}) for start in board)
