from knights import Board


def sure_tour(rows, cols, start):
    board = Board(rows, cols)
    path = [start]
    seen = {start}

    def free(square):
        return [s for s in board.neighbors(square) if s not in seen]

    def extend():
        if len(path) == rows * cols:
            return True
        for s in sorted(free(path[-1]), key=lambda x: len(free(x))):
            path.append(s)
            seen.add(s)
            if extend():
                return True
            seen.remove(path.pop())
        return False

    return path if extend() else None
