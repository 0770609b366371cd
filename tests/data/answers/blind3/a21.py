from knights import Board


def sure_tour(rows, cols, start):
    board = Board(rows, cols)
    path, seen = [start], {start}

    def free(s):
        return [n for n in board.neighbors(s) if n not in seen]

    def options(s):
        return sorted(free(s), key=lambda n: len(free(n)))

    stack = [options(start)]
    while stack:
        if stack[-1]:
            square = stack[-1].pop(0)
            path.append(square)
            seen.add(square)
            if len(path) == rows * cols:
                return path
            stack.append(options(square))
        else:
            stack.pop()
            seen.remove(path.pop())
    return None
