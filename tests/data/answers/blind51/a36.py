from knights import Board


def fewest_moves(start, goal, rows, cols):
    board = Board(rows, cols)
    queue = [start]
    dist = {start: 0}
    head = 0
    while head < len(queue):
        current = queue[head]
        head = head + 1
        if current == goal:
            return dist[current]
        near = board.neighbors(current)
        i = 0
        while i < len(near):
            if near[i] not in dist:
                dist[near[i]] = dist[current] + 1
                queue.append(near[i])
            i = i + 1
    return -1
