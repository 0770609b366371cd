from knights import Board


def forced_ends(path, rows, cols):
    b = Board(rows, cols)
    knight = path[-1]
    result = []
    for sq in b:
        if sq in path:
            continue
        ways = 0
        for nb in b.neighbors(sq):
            if nb not in path or nb == knight:
                ways += 1
        if ways == 1:
            result.append(sq)
    return result
