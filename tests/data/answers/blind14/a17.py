from knights import Board


def all_tours(rows, cols, start, end):
    board = Board(rows, cols)
    found = []

    def look(path):
        if len(path) == len(board):
            if path[-1] == end:
                found.append(path.copy())
                return True
            return False
        for s in board.neighbors(path[-1]):
            if s not in path:
                path.append(s)
                if look(path):
                    return True
                path.pop()
        return False

    look([start])
    return found
