from knights import Board


def fewest_moves(start, goal, rows, cols):
    board = Board(rows, cols)
    distance = {start: 0}
    queue = [start]
    while queue:
        here = queue.pop()
        if here == goal:
            return distance[here]
        for there in board.neighbors(here):
            if there not in distance:
                distance[there] = distance[here] + 1
                queue.append(there)
    return None
