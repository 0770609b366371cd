from knights import Board


def fewest_moves(start, goal, rows, cols):
    b = Board(rows, cols)
    dist = {start: 0}
    todo = [start]
    while len(todo) > 0:
        here = todo.pop(0)
        for n in b.neighbors(here):
            if n not in dist:
                dist[n] = dist[here] + 1
                todo.append(n)
    if goal in dist:
        return dist[goal]
