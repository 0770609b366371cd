from knights import Board


def routes(side, start, goal, moves):
    board = Board(side)
    ways = {start: 1}
    m = 0
    while m < moves:
        new = ways.copy()
        squares = list(ways)
        i = 0
        while i < len(squares):
            near = board.neighbors(squares[i])
            j = 0
            while j < len(near):
                new[near[j]] = new.get(near[j], 0) + ways[squares[i]]
                j += 1
            i += 1
        ways = new
        m += 1
    return ways.get(goal, 0)
