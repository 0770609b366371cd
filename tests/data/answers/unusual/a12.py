from knights import Board


def new_ends(path, rows, cols):
    b = Board(rows)
    follower = {}
    for i in range(len(path) - 2):
        follower[path[i]] = path[i + 1]
    return [follower[sq] for sq in b if sq in follower and path[-1] in b.neighbors(sq)]
