from knights import Board


def all_tours(rows, cols, start, end):
    board = Board(rows, cols)
    tours_found = []
    current_path = [start]
    length_of_a_tour = rows * cols - 1

    def extend_path():
        if current_path[-1] == end:
            if len(current_path) == length_of_a_tour:
                tours_found.append(list(current_path))
            return
        for next_square in board.neighbors(current_path[-1]):
            if next_square not in current_path:
                current_path.append(next_square)
                extend_path()
                current_path.pop()

    extend_path()
    return tours_found
