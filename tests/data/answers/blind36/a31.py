from knights import Board


def sure_tour(rows, cols, start):
    board = Board(rows, cols)
    path, visited = [start], {start}

    def free(here):
        return [s for s in board.neighbors(here) if s not in visited]

    def ranked(here):
        return sorted(free(here), key=lambda s: len(free(s)))

    square = start
    todo = [ranked(start)]
    while 0 < len(path) < len(board):
        if todo[-1]:
            square = todo[-1].pop(0)
            path.append(square)
            visited.add(square)
            todo.append(ranked(square))
        else:
            todo.pop()
            path.pop()
            visited.remove(square)
    return path if path else None
