from knights import Board


def sure_tour(rows, cols, start):
    board = Board(rows, cols)
    used = {start}

    def ways_out(sq):
        return len([s for s in board.neighbors(sq) if s not in used])

    def ranked(sq):
        free = [s for s in board.neighbors(sq) if s not in used]
        free.sort(key=ways_out)
        return free

    pile = [(start, ranked(start))]
    while len(pile) > 0:
        if len(pile) == rows * cols:
            return [item[0] for item in pile]
        here, waiting = pile[-1]
        if waiting == []:
            used.remove(here)
            pile.pop()
        else:
            there = waiting.pop(0)
            used.add(there)
            pile.append((there, ranked(there)))
    return None
