from knights import Board


def after_visit(table, square):
    rows = len(table)
    cols = len(table[0])
    board = Board(rows, cols)
    new = [[0] * cols for i in range(rows)]
    i = 0
    while i < rows:
        j = 1
        while j < cols:
            new[i][j] = table[i][j]
            j += 1
        i += 1
    new[square[0]][square[1]] = 0
    for row, col in board.neighbors(square):
        isOpen = new[row][col] > 0
        if isOpen == True:
            new[row][col] = new[row][col] - 1
    return new
