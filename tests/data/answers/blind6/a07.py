from knights import Board


def fewest_moves(start, goal, rows, cols):
    board = Board(rows, cols)
    seen = [start]
    current = [start]
    moves = 0
    while len(current) > 0:
        moves = moves + 1
        next_round = []
        for sq in current:
            for n in board.neighbors(sq):
                if n == goal:
                    return moves
                if n not in seen:
                    seen.append(n)
                    next_round.append(n)
        current = next_round
    return None
