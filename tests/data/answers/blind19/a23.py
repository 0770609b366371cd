from knights import Board

def fewest_moves(start, goal, rows, cols):
    board = Board(rows, cols)
    dist = {start: 0}
    todo = [start]
    while todo:
        here = todo.pop()
        if here == goal:
            return dist[here]
        for n in board.neighbors(here):
            if n not in dist:
                dist[n] = dist[here] + 1
                todo.append(n)
    return None
