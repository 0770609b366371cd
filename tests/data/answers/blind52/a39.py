from knights import Board


def rules_out(rows, cols, removed):
    board = Board(rows, cols)
    gone = set(removed)
    seen = set(removed)
    parts = 0
    for start in board:
        if start not in seen:
            parts += 1
            seen.add(start)
            stack = [start]
            while stack:
                for other in board.neighbors(stack.pop()):
                    if other not in seen:
                        seen.add(other)
                        stack.append(other)
    return len(gone) >= 1 and parts > len(gone)
