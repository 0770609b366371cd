from knights import Board


def ordered(board, square, visited):
    """The free neighbours, fewest onward moves first."""
    pairs = []
    for n in board.neighbors(square):
        if n not in visited:
            free = [m for m in board.neighbors(n) if m not in visited]
            pairs.append((len(free), n))
    pairs.sort()
    return [p[1] for p in pairs]


def sure_tour(rows, cols, start):
    """Backtracking with my own stack."""
    board = Board(rows, cols)
    path = [start]
    visited = {start}
    stack = [ordered(board, start, visited)]
    while stack:
        if len(path) == rows * cols:
            return path
        if stack[-1]:
            square = stack[-1].pop(0)
            path.append(square)
            visited.add(square)
            stack.append(ordered(board, square, visited))
        else:
            stack.pop()
            visited.remove(path.pop())
    return None
