from knights import Board


def access(board, square, visited):
    return len([s for s in board.neighbors(square) if s not in visited])


def candidates(board, square, visited):
    free = [s for s in board.neighbors(square) if s not in visited]
    return sorted(free, key=lambda s: access(board, s, visited))


def sure_tour(rows, cols, start):
    board = Board(rows, cols)
    path = [start]
    visited = {start}
    waiting = [candidates(board, start, visited)]
    while path:
        if len(path) == rows * cols:
            return path
        if waiting[-1]:
            square = waiting[-1].pop(0)
            path.append(square)
            visited.add(square)
            waiting.append(candidates(board, square, visited))
        else:
            waiting.pop()
            visited.remove(path.pop())
    return None
