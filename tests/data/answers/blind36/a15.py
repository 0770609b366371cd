from knights import Board


def fewest_moves(start, goal, rows, cols):
    board = Board(rows, cols)
    current_ring = [start]
    seen_squares = {start}
    moves_so_far = 0
    while current_ring:
        # stop as soon as the goal is in this ring
        goal_found = goal in current_ring
        if goal_found:
            break
        # build the ring that is one move further out
        next_ring = []
        for square in current_ring:
            all_neighbors = board.neighbors(square)
            for other in all_neighbors:
                is_new = other not in seen_squares
                if is_new:
                    seen_squares.add(other)
                    next_ring.append(other)
        current_ring = next_ring
        moves_so_far = moves_so_far + 1
    # the number of rings is the number of moves
    return moves_so_far
