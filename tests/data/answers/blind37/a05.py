from knights import Board


def best_first(board, square, visited):
    # the candidates, the one with the fewest ways out in front
    def ways_out(s):
        return len([t for t in board.neighbors(s) if t not in visited])

    free = [s for s in board.neighbors(square) if s not in visited]
    return sorted(free, key=ways_out)


def sure_tour(rows, cols, start):
    # chapter 6: on an odd board, row + col of the start must be even
    if rows * cols % 2 == 1 and (start[0] + start[1]) % 2 == 1:
        return None
    board = Board(rows, cols)
    path = [start]
    visited = {start}
    to_try = [best_first(board, start, visited)]
    while path:
        if len(path) == rows * cols:
            return path
        if to_try[-1]:
            square = to_try[-1].pop(0)
            path.append(square)
            visited.add(square)
            to_try.append(best_first(board, square, visited))
        else:
            to_try.pop()
            visited.remove(path.pop())
    return None
