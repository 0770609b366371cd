from knights import Board


def fewest_moves(start, goal, rows, cols):
    b = Board(rows, cols)
    dist = {start: 0}
    todo = [start]
    while len(todo) > 0:
        sq = todo.pop()
        if sq == goal:
            return dist[sq]
        for n in b.neighbors(sq):
            if n not in dist:
                dist[n] = dist[sq] + 1
                todo.append(n)
    return None
