from knights import Board


def tour_count(rows, cols):
    board = Board(rows, cols)
    moves = {square: set(board.neighbors(square)) for square in board}
    visited = set()

    def count(square):
        if len(visited) == len(board):
            return 1
        total = 0
        for other in moves[square] - visited:
            visited.add(other)
            total += count(other)
            visited.remove(other)
        return total

    tours = 0
    for start in board:
        visited.add(start)
        tours += count(start)
    return tours
