from knights import Board


def routes(side, start, goal, moves):
    board = Board(side)
    # Before any move, the knight is on the start.
    ways_to_square = {start: 1}
    for move_number in range(moves):
        # Work out the table for one more move.
        ways_after_move = {}
        for current_square, number_of_ways in ways_to_square.items():
            for next_square in board.neighbors(current_square):
                if next_square in ways_after_move:
                    # We have been here already, so add.
                    ways_after_move[next_square] += number_of_ways
                else:
                    # This square is new.
                    ways_after_move[next_square] = 1
        ways_to_square = ways_after_move
    # Look up the goal.
    return ways_to_square.get(goal, 0)
