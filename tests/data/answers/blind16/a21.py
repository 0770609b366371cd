from knights import Board


def sure_tour(rows, cols, start):
    board = Board(rows, cols)
    path = [start]
    visited = {start}

    def free(sq):
        return [s for s in board.neighbors(sq) if s not in visited]

    def access(sq):
        return len(free(sq))

    todo = [sorted(free(start), key=access, reverse=True)]
    while len(path) < len(board):
        if todo[-1] == []:
            # go back
            todo.pop()
            visited.remove(path.pop())
            if len(path) == 0:
                return None
        else:
            s = todo[-1].pop()
            path.append(s)
            visited.add(s)
            todo.append(sorted(free(s), key=access, reverse=True))
    return path
