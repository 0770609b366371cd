from knights import Board


def sure_tour(rows, cols, start):
    board = Board(rows, cols)
    path, seen = [start], {start}

    def free(square):
        return [s for s in board.neighbors(square) if s not in seen]

    def ranked(square):
        return iter(sorted(free(square), key=lambda s: len(free(s))))

    stack = [ranked(start)]
    while stack and len(path) < rows * cols:
        square = next(stack[-1], None)
        if square is None:
            stack.pop()
            path.pop()
        else:
            path.append(square)
            seen.add(square)
            stack.append(ranked(square))
    return path or None
