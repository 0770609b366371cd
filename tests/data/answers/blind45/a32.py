from knights import Board


def all_tours(rows, cols, start, end):
    board = Board(rows, cols)
    path, found = [start], []

    def explore():
        if path[-1] == end:
            if len(path) == len(board):
                found.append(path)
            return
        for square in board.neighbors(path[-1]):
            if square not in path:
                path.append(square)
                explore()
                path.pop()

    explore()
    return found
