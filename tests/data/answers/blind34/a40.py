from knights import Board


def rules_out(rows, cols, removed):
    if not removed:
        return False
    board = Board(rows, cols)
    left = [s for s in board if s not in removed]
    parts = []
    while left:
        part = [left[0]]
        for square in part:
            part.extend([s for s in board.neighbors(square) if s in left and s not in part])
        parts.append(part)
        left = [s for s in left if s not in part]
        return len(parts) > len(set(removed))
    return False
