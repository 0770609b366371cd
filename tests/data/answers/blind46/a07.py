from knights import KNIGHT


def find_tour(rows, cols, start):
    path = [start]

    def search():
        if len(path) == rows * cols:
            return True
        here = path[-1]
        for move in KNIGHT:
            r = here[0] + move[0]
            c = here[1] + move[1]
            ok = True
            if r < 0 or r >= rows:
                ok = False
            if c < 0 or c >= cols:
                ok = False
            if ok == True and (r, c) in path:
                ok = False
            if ok == True:
                path.append((r, c))
                done = search()
                if done == True:
                    return True
                path.pop()
        return False

    found = search()
    if found == False:
        return None
    return path
