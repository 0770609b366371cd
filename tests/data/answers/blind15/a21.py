from knights import Board


def sure_tour(rows, cols, start):
    board = Board(rows, cols)
    path = [start]
    been = {start}

    def free(sq):
        return [s for s in board.neighbors(sq) if s not in been]

    def doors(sq):
        return len(free(sq))

    # one list of things still to try for each square on the path
    todo = [sorted(free(start), key=doors)]
    while len(path) < rows * cols:
        if todo[-1] == []:
            todo.pop()
            been.remove(path.pop())
            if path == []:
                return None
        else:
            nxt = todo[-1].pop(0)
            path.append(nxt)
            been.add(nxt)
            todo.append(sorted(free(nxt), key=doors))
    return path
