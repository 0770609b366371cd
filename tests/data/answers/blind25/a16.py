from knights import Board


def sure_tour(rows, cols, start):
    board = Board(rows, cols)
    path = [start]
    visited = {start}

    def candidates(square):
        return [s for s in board.neighbors(square) if s not in visited]

    def access(square):
        return len(candidates(square))

    # one to-do list for each square of the path
    todo = [sorted(candidates(start), key=access)]
    while len(path) < rows * cols:
        if todo[-1] == []:
            todo.pop()
            visited.remove(path.pop())
            if path == []:
                return None
        else:
            square = todo[-1].pop(0)
            path.append(square)
            visited.add(square)
            todo.append(sorted(candidates(square), key=access))
    return path
