from knights import KNIGHT


def is_inside_board(square, rows, cols):
    return 0 <= square[0] < rows and 0 <= square[1] < cols


def unvisited_neighbors(square, path_so_far, rows, cols):
    neighbors_found = []
    for row_change, col_change in KNIGHT:
        target = (square[0] + row_change, square[1] + col_change)
        if is_inside_board(target, rows, cols) and target not in path_so_far:
            neighbors_found.append(target)
    return neighbors_found


def find_tour(rows, cols, start):
    def number_of_exits(square):
        return len(unvisited_neighbors(square, path_so_far, rows, cols))

    path_so_far = [start]
    while len(path_so_far) < rows * cols:
        possible_squares = unvisited_neighbors(path_so_far[-1], path_so_far, rows, cols)
        if len(possible_squares) == 0:
            return None
        path_so_far.append(min(possible_squares, key=number_of_exits))
    return path_so_far
