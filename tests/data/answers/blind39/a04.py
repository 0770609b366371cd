from knights import Board


def unvisited(board, square, visited):
    return [s for s in board.neighbors(square) if s not in visited]


def all_tours(rows, cols, start, end):
    board = Board(rows, cols)
    found = []
    path = [start]
    visited = set()

    def explore():
        if len(path) == len(board):
            if path[-1] == end:
                found.append(path.copy())
            return
        for square in unvisited(board, path[-1], visited):
            path.append(square)
            visited.add(square)
            explore()
            path.pop()
            visited.remove(square)

    explore()
    return found
