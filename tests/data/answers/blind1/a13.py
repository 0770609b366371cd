from knights import Board


def forced_ends(path, rows, cols):
    board = Board(rows, cols)
    answer = []
    for sq in board:
        if sq in path:
            continue
        ways = 0
        for n in board.neighbors(sq):
            if n not in path:
                ways += 1
        if ways == 1:
            answer.append(sq)
    return answer
