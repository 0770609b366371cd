from knights import Board


def routes(side, start, goal, moves):
    board = Board(side)
    ways_to_square = {start: 1}
    for move_number in range(moves):
        ways_after_move = {}
        for square in ways_to_square:
            for next_square in board.neighbors(square):
                if next_square not in ways_after_move:
                    ways_after_move[next_square] = 0
                ways_after_move[next_square] += ways_to_square[square]
        ways_to_square = ways_after_move
    if goal in ways_to_square:
        return ways_to_square[goal]
    return 0
