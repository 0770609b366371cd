from knights import Board


def sure_tour(rows, cols, start):
    board = Board(rows, cols)
    path = [start]
    visited = {start}

    def free(square):
        return [s for s in board.neighbors(square) if s not in visited]

    def doors(square):
        return len(free(square))

    # one list of squares still to try for every square of the path
    todo = [sorted(free(start), key=doors)]
    while len(path) < rows * cols:
        if len(todo[-1]) > 0:
            square = todo[-1].pop(0)
            path.append(square)
            visited.add(square)
            todo.append(sorted(free(square), key=doors))
        else:
            todo.pop()
            visited.remove(path.pop())
            if path == []:
                return None
    return path
