from knights import Board


def end_at(path, rows, cols, goal):
    b = Board(rows, cols); todo = [tuple(path)]; seen = set(todo)
    for p in todo:
        if p[-1] == goal: return list(p)
        for s in b.neighbors(p[-1]):
            if s in p[1:-2]:
                k = p.index(s) + 1; n = p[:k] + p[k:][::-1]
                if n not in seen: seen.add(n); todo.append(n)
