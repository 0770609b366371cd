from knights import Board


def part_of(board, start, removed):
    part, stack = {start}, [start]
    while stack:
        for other in board.neighbors(stack.pop()):
            if other not in part and other not in removed:
                part.add(other)
                stack.append(other)
    return part


def count_parts(board, removed):
    seen = set(removed)
    parts = 0
    for square in board:
        if square not in seen:
            seen.union(part_of(board, square, removed))
            parts += 1
    return parts


def rules_out(rows, cols, removed):
    parts = count_parts(Board(rows, cols), removed)
    return len(removed) >= 1 and parts > len(removed)
