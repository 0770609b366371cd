from knights import Board

def tour_count(rows, cols):
    board = Board(rows, cols)
    total = 0
    pile = [[s] for s in board]
    while pile:
        walk = pile.pop()
        for s in board.neighbors(walk[-1]):
            if s not in walk:
                if len(walk) + 1 == rows * cols:
                    total += 1
                else:
                    pile.append(walk + [s])
    return total
