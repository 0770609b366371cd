from knights import Board


def free_neighbors(board, square, visited):
    return [other for other in board.neighbors(square) if other not in visited]


def has_path(board, start, length):
    path = [start]
    visited = set()

    def grow():
        if len(path) == length:
            return True
        for square in free_neighbors(board, path[-1], visited):
            path.append(square)
            visited.add(square)
            if grow():
                return True
            visited.remove(square)
            path.pop()
        return False

    return grow()
