from knights import Board

def after_visit(table, square):
    """Give the table after the knight has landed."""
    y, x = square
    table[y][x] = 0
    for y, x in Board(len(table), len(table[0])).neighbors(square):
        table[y][x] = max(0, table[y][x] - 1)
    return table
