from knights import Board


def unguarded(board, knights):
    answer = []
    for sq in board:
        safe = True
        for k in knights:
            if sq == k or sq in board.neighbors(k):
                safe = False
            else:
                safe = True
        if safe:
            answer.append(sq)
    return answer
