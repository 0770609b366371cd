from knights import Board


def all_tours(rows, cols, start, end):
    board = Board(rows, cols)
    found = []
    path = [start]

    def search():
        if len(path) == len(board):
            if path[-1] == end:
                found.append(path.copy())
                return True
            return False
        for sq in board.neighbors(path[-1]):
            if sq not in path:
                path.append(sq)
                if search():
                    return True
                path.pop()
        return False

    search()
    return found
