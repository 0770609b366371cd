from knights import Board


def fewest_moves(start, goal, rows, cols):
    board = Board(rows, cols)
    distance = {start: 0}
    queue = [start]
    while queue:
        here = queue.pop(0)
        for there in board.neighbors(here):
            if there not in distance:
                distance[there] = distance[here] + 1
                if there == goal:
                    return distance[there]
                queue.append(there)
    return None
