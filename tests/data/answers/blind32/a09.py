from knights import Board


def after_visit(table, square):
    board = Board(len(table), len(table[0]))
    new = []
    for line in table:
        new.append(line.copy())
    new[square[0]][square[1]] = 0
    changed = False
    for row, col in board.neighbors(square):
        visited = False
        if new[row][col] == 0:
            visited = True
        if not visited:
            new[row][col] -= 1
            changed = True
    if changed:
        return new
