from knights import Board


def sure_tour(rows, cols, start):
    board = Board(rows, cols)
    near = {square: board.neighbors(square) for square in board}
    path, visited = [start], {start}

    def choices(square):
        free = [s for s in near[square] if s not in visited]
        return sorted(free, key=lambda s: sum(t not in visited for t in near[s]))

    stack = [choices(start)]
    while stack:
        if len(path) == len(board):
            return path
        if stack[-1]:
            square = stack[-1].pop(0)
            path.append(square)
            visited.add(square)
            stack.append(choices(square))
        else:
            stack.pop()
            visited.remove(path.pop())
    return None
