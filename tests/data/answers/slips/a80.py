from knights import Board


def fewest_moves(start, goal, rows, cols):
    board = Board(rows, cols)
    moves_to_square = {start: 0}
    waiting_squares = [start]
    while len(waiting_squares) > 0:
        current_square = waiting_squares.pop(0)
        for next_square in board.neighbors(current_square):
            if not moves_to_square.get(next_square):
                moves_to_square[next_square] = moves_to_square[current_square] + 1
                waiting_squares.append(next_square)
    if goal in moves_to_square:
        return moves_to_square[goal]
    return None
