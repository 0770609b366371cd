from knights import Board


def rules_out(rows, cols, removed):
    if len(removed) == 0:
        return False
    board = Board(rows, cols)
    seen = set(removed)
    taken = len(seen)
    parts = 0
    for start in board:
        if start not in seen:
            parts += 1
            seen.add(start)
            found = [start]
            for square in found:
                for other in board.neighbors(square):
                    if other not in seen:
                        seen.add(other)
                        found.append(other)
    return parts > taken
