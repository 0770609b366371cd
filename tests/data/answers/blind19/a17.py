from knights import Board

def all_tours(rows, cols, start, end):
    board = Board(rows, cols)
    found = []
    path = [start]

    def explore():
        if len(path) == len(board):
            if path[-1] == end:
                found.append(path.copy())
                return True
            return False
        for sq in board.neighbors(path[-1]):
            if sq not in path:
                path.append(sq)
                if explore():
                    return True
                path.pop()
        return False

    explore()
    return found
