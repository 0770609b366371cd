from knights import Board


def fewest_moves(start, goal, rows, cols):
    board = Board(rows, cols)
    todo = [start]
    seen = {start}
    moves = 0
    while todo:
        sq = todo.pop(0)
        if sq == goal:
            return moves
        for nxt in board.neighbors(sq):
            if nxt not in seen:
                seen.add(nxt)
                todo.append(nxt)
        moves += 1
    return None
