from knights import Board


def fewest_moves(start, goal, rows, cols):
    board = Board(rows, cols)
    goal_row, goal_col = goal
    # how many moves each square needs
    distance = {start: 0}
    queue = [start]
    while len(queue) > 0:
        # take the oldest square
        current = queue.pop(0)
        moves_so_far = distance[current]
        row, col = current
        # have we arrived?
        same_row = row == goal_row
        same_col = col == goal_col
        if same_row or same_col:
            return moves_so_far
        # its new neighbors need one move more
        for other in board.neighbors(current):
            if other not in distance:
                one_more = moves_so_far + 1
                distance[other] = one_more
                queue.append(other)
    # there is no way
    return None
