from knights import Board

def fewest_moves(start, goal, rows, cols):
    board = Board(rows, cols)
    dist = {start: 0}
    todo = [start]
    while len(todo) != 0:
        here = todo.pop()
        if here == goal:
            return dist[here]
        for nb in board.neighbors(here):
            if nb not in dist:
                dist[nb] = dist[here] + 1
                todo.append(nb)
    return None
