from knights import Board


def sure_tour(rows, cols, start):
    board = Board(rows, cols)
    path = [start]
    seen = {start}

    def cands(sq):
        return [s for s in board.neighbors(sq) if s not in seen]

    def access(sq):
        return len(cands(sq))

    # one list for each square in the path, with what's left to try
    todo = [sorted(cands(start), key=access)]
    while len(path) != rows * cols:
        if todo[-1] == []:
            todo.pop()
            seen.remove(path.pop())
            if path == []:
                return None
        else:
            nxt = todo[-1].pop(0)
            path.append(nxt)
            seen.add(nxt)
            todo.append(sorted(cands(nxt), key=access))
    return path
