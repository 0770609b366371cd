from knights import Board


def sure_tour(rows, cols, start):
    board = Board(rows, cols)
    path = [start]
    visited = {start}

    def free(sq):
        return [n for n in board.neighbors(sq) if n not in visited]

    def access(sq):
        return len(free(sq))

    todo = [sorted(free(start), key=access, reverse=True)]
    while len(path) < rows * cols:
        if todo[-1]:
            sq = todo[-1].pop()
            path.append(sq)
            visited.add(sq)
            todo.append(sorted(free(sq), key=access, reverse=True))
        else:
            # go back
            todo.pop()
            visited.remove(path.pop())
            if not path:
                return None
    return path
