from knights import Board


def end_at(path, rows, cols, goal):
    if path[-1] == goal:
        return path
    board = Board(rows, cols)
    near = {square: set(board.neighbors(square)) for square in board}
    seen = {tuple(path)}
    level = {tuple(path)}
    while level:
        next_level = set()
        for tour in level:
            for pivot in near[tour[-1]]:
                cut = tour.index(pivot) + 1
                new = tour[:cut] + tour[cut:][::-1]
                if new[-1] == goal:
                    return list(new)
                if new not in seen:
                    seen.add(new)
                    next_level.add(new)
        level = next_level
    return None
