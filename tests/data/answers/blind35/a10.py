from knights import Board


def all_tours(rows, cols, start, end):
    board = Board(rows, cols)
    found = []

    def collect(path):
        if len(path) == len(board) and path[-1] == end:
            found.append(path.copy)
        for square in board.neighbors(path[-1]):
            if square not in path:
                path.append(square)
                collect(path)
                path.pop()

    collect([start])
    return found
