from knights import Board


def fewest_moves(start, goal, rows, cols):
    board = Board(rows, cols)
    current_ring = [start]
    seen_squares = {start}
    moves_so_far = 0

    while len(current_ring) > 0:
        goal_reached = goal in current_ring
        if goal_reached:
            return moves_so_far
        # make the ring that is one move further away
        next_ring = []
        for square in current_ring:
            near_squares = board.neighbors(square)
            for other in near_squares:
                is_new = other not in seen_squares
                if is_new:
                    seen_squares.add(other)
                    next_ring.append(other)
        current_ring = next_ring
        moves_so_far = moves_so_far + 1

    # the knight cannot get there
    not_possible = -1
    return not_possible
