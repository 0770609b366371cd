from knights import Board


def routes(side, start, goal, moves):
    board = Board(side)
    # number of routes to each square so far
    ways = {start: 1}
    for _ in range(moves):
        new = {}
        for square, count in ways.items():
            next_squares = board.neighbors(square)
            for other in next_squares:
                # add to the routes that already come here
                old_count = new.get(other, 0)
                new_count = old_count + count
                new[other] = new_count
        ways = new
        # have we arrived?
        arrived = goal in ways
        if arrived:
            answer = ways[goal]
            return answer
    answer = ways.get(goal, 0)
    return answer
