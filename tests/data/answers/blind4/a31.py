from knights import Board

def odd_squares(rows, cols):
    my_board = Board(rows, cols)
    r = 0
    while r < rows:
        odd_ones = []
        for c in range(cols):
            degree = len(my_board.neighbors((r, c)))
            if degree % 2:
                odd_ones.append((r, c))
        r += 1
    return odd_ones
