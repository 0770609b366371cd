from knights import Board

def odd_squares(rows, cols):
    # every move that lands on a square flips its switch
    board = Board(rows, cols)
    on = []
    for s in board:
        for t in board.neighbors(s):
            if t in on:
                on.remove(t)
            else:
                on.append(t)
    return on
