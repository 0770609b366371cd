from knights import Board


def fewest_moves(start, goal, rows, cols):
    board = Board(rows, cols)
    dist = {start: 0}
    queue = [start]
    while len(queue) > 0:
        here = queue.pop()
        if here == goal:
            return dist[here]
        for n in board.neighbors(here):
            if n not in dist:
                dist[n] = dist[here] + 1
                queue.append(n)
    return None
