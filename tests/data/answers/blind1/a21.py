from knights import Board


def sure_tour(rows, cols, start):
    board = Board(rows, cols)
    path = [start]
    used = {start}

    def free(sq):
        return [n for n in board.neighbors(sq) if n not in used]

    def options(sq):
        return sorted(free(sq), key=lambda n: len(free(n)))

    stack = [options(start)]
    while stack:
        if len(path) == rows * cols:
            return path
        if stack[-1]:
            step = stack[-1].pop()
            path.append(step)
            used.add(step)
            stack.append(options(step))
        else:
            stack.pop()
            used.remove(path.pop())
    return None
