from knights import Board

def routes(side, start, goal, moves, memo={}):
    if moves == 0:
        return 1 if start == goal else 0
    key = (start, goal, moves)
    if key not in memo:
        memo[key] = sum(routes(side, s, goal, moves - 1) for s in Board(side).neighbors(start))
    return memo[key]
