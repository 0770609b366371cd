from knights import Board

def sure_tour(rows, cols, start):
    board = Board(rows, cols)
    path = [start]
    used = {start}

    def cands(s):
        return [x for x in board.neighbors(s) if x not in used]

    def how_many(s):
        return len(cands(s))

    # one to-do list for each square in the path
    todo = [sorted(cands(start), key=how_many)]
    while len(path) < rows * cols:
        if todo[-1] == []:
            todo.pop()
            used.remove(path.pop())
            if path == []:
                return None
        else:
            s = todo[-1].pop(0)
            path.append(s)
            used.add(s)
            todo.append(sorted(cands(s), key=how_many))
    return path
