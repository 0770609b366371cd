from knights import Board

def fewest_moves(start, goal, rows, cols):
    b = Board(rows, cols)
    dist = {start: 0}
    queue = [start]
    while len(queue) != 0:
        cur = queue.pop(0)
        for n in b.neighbors(cur):
            if n not in dist:
                dist[n] = dist[cur] + 1
                queue.append(n)
    return dist.get(goal)
