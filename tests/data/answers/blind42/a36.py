from knights import Board


def part_of(board, start, removed):
    part = [start]
    todo = [start]
    while todo:
        square = todo.pop()
        for other in board.neighbors(square):
            if other not in removed and other not in part:
                part.append(other)
                todo.append(other)
    return part


def rules_out(rows, cols, removed):
    if len(removed) == 0:
        return False
    board = Board(rows, cols)
    seen = []
    parts = 0
    for square in board:
        if square not in removed and square not in seen:
            seen.append(part_of(board, square, removed))
            parts += 1
    return parts > len(removed)
