from knights import Board


def unvisited_neighbors(board, current_path):
    return [
        square
        for square in board.neighbors(current_path[-1])
        if square not in current_path
    ]


def save_tour(current_path, finished_tours):
    tour_to_keep = current_path
    finished_tours.append(tour_to_keep)


def all_tours(rows, cols, start, end):
    board = Board(rows, cols)
    finished_tours = []

    def extend_path(current_path):
        if current_path[-1] == end:
            if len(current_path) == len(board):
                save_tour(current_path, finished_tours)
            return
        for next_square in unvisited_neighbors(board, current_path):
            current_path.append(next_square)
            extend_path(current_path)
            current_path.pop()

    extend_path([start])
    return finished_tours
