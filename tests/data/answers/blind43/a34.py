from knights import Board


def fewest_moves(start, goal, rows, cols):
    chess_board = Board(rows, cols)

    # The first ring holds the squares that are one move away.
    current_ring = list(chess_board.neighbors(start))
    squares_already_seen = set(current_ring)
    moves_made = 1

    while len(current_ring) > 0:
        # Have we arrived?
        if goal in current_ring:
            return moves_made

        # If not, collect the new squares that are one move further out.
        next_ring = []
        for ring_square in current_ring:
            for neighbor_square in chess_board.neighbors(ring_square):
                if neighbor_square not in squares_already_seen:
                    squares_already_seen.add(neighbor_square)
                    next_ring.append(neighbor_square)
        current_ring = next_ring
        moves_made += 1

    # There is nowhere left to go.
    return None
