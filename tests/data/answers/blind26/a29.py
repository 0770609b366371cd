def unguarded(board, knights):
    safety = {}
    for spot in board:
        safety[spot] = 1
    for horse in knights:
        for spot in [horse] + list(board.neighbors(horse)):
            safety[spot] -= 1
    return [spot for spot in safety if safety[spot]]
