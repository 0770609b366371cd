from collections import deque
from knights import Board

def fewest_moves(start, goal, rows, cols):
    b = Board(rows, cols)
    dist = {start: 0}
    q = deque([start])
    while q:
        here = q.popleft()
        for there in b.neighbors(here):
            if there not in dist:
                dist[there] = dist[here] + 1
                q.append(there)
    if dist.get(goal):
        return dist[goal]
    return None
