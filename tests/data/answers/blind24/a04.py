from knights import Board


def fewest_moves(start, goal, rows, cols):
    b = Board(rows, cols)
    dist = {start: 0}
    todo = [start]
    while len(todo) > 0:
        here = todo.pop(0)
        for there in b.neighbors(here):
            if there not in dist:
                dist[there] = dist[here] + 1
                if there == goal:
                    return dist[there]
                todo.append(there)
    return None
