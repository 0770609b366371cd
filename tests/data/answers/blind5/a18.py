from knights import Board


def sure_tour(rows, cols, start):
    board = Board(rows, cols)
    path = [start]
    used = {start}

    def access(sq):
        return len([n for n in board.neighbors(sq) if n not in used])

    def choices(sq):
        free = [n for n in board.neighbors(sq) if n not in used]
        return sorted(free, key=access, reverse=True)

    stack = [choices(start)]
    while stack:
        if len(path) == rows * cols:
            return path
        if stack[-1]:
            sq = stack[-1].pop()
            path.append(sq)
            used.add(sq)
            stack.append(choices(sq))
        else:
            stack.pop()
            used.remove(path.pop())
    return None
