from knights import Board


def fewest_moves(start, goal, rows, cols):
    board = Board(rows, cols)
    dist = {start: 0}
    todo = [start]
    while len(todo) > 0:
        here = todo.pop()
        if here == goal:
            return dist[here]
        for there in board.neighbors(here):
            if there not in dist:
                dist[there] = dist[here] + 1
                todo.append(there)
    return None
