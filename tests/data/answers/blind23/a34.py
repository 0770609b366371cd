from knights import Board


def all_tours(rows, cols, start, end):
    board = Board(rows, cols)
    found = []
    path = [start]

    def extend():
        if len(path) == len(board) and path[-1] == end:
            found.append(path.copy())
            return True
        for square in board.neighbors(path[-1]):
            if square not in path:
                path.append(square)
                if extend():
                    return True
                path.pop()
        return False

    extend()
    return found
