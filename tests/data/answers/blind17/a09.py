from knights import Board

def forced_ends(path, rows, cols):
    b = Board(rows, cols)
    result = []
    for sq in b:
        if sq in path:
            continue
        doors = 0
        next_to_knight = False
        for n in b.neighbors(sq):
            if n == path[-1]:
                next_to_knight = True
            elif n not in path:
                doors = doors + 1
        if doors == 1 and not next_to_knight:
            result.append(sq)
    return result
