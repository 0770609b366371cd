from knights import Board


def fewest_moves(start, goal, rows, cols):
    board = Board(rows, cols)
    dist = {start: 0}
    queue = [start]
    while queue:
        current = queue.pop()
        if current == goal:
            return dist[current]
        for nb in board.neighbors(current):
            if nb not in dist:
                dist[nb] = dist[current] + 1
                queue.append(nb)
    return None
