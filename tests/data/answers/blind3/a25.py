from knights import Board


def rules_out(rows, cols, removed):
    if not removed:
        return False
    board = Board(rows, cols)
    seen = set(removed)
    pieces = 0
    for square in board:
        if square in seen:
            continue
        seen.add(square)
        piece = []
        todo = [square]
        while todo:
            for n in board.neighbors(todo.pop()):
                if n not in seen:
                    seen.add(n)
                    piece.append(n)
                    todo.append(n)
        if piece:
            pieces += 1
    return pieces > len(removed)
