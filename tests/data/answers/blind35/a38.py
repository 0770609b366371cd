from knights import Board


def rules_out(rows, cols, removed):
    if len(removed) == 0:
        return False
    board = Board(rows, cols)
    squares = list(board)
    seen = set(removed)
    parts = 0
    i = 0
    while i < len(squares):
        if squares[i] not in seen:
            parts += 1
            seen.add(squares[i])
            queue = [squares[i]]
            head = 0
            while head < len(queue):
                near = board.neighbors(queue[head])
                j = 0
                while j < len(near):
                    if near[j] not in seen:
                        seen.add(near[j])
                        queue.append(near[j])
                    j += 1
                head += 1
        i += 1
    # did it fall into separate parts?
    return parts > 1
