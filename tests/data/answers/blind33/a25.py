from knights import Board


def all_tours(rows, cols, start, end):
    board = Board(rows, cols)
    near = {square: set(board.neighbors(square)) for square in board}
    left = set(board) - {start}
    path = [start]
    found = []

    def explore():
        if path[-1] == end:
            if len(left) <= 1:
                found.append(path.copy())
            return
        for square in near[path[-1]] & left:
            path.append(square)
            left.remove(square)
            explore()
            left.add(square)
            path.pop()

    explore()
    return found
