from knights import Board


def all_tours(rows, cols, start, end):
    board = Board(rows, cols)
    near = {square: set(board.neighbors(square)) for square in board}
    found = set()
    path = [start]
    visited = set(start)

    def explore():
        if len(path) == len(board):
            if path[-1] == end:
                found.add(tuple(path))
            return
        for square in near[path[-1]] - visited:
            path.append(square)
            visited.add(square)
            explore()
            path.pop()
            visited.remove(square)

    explore()
    return [list(tour) for tour in found]
