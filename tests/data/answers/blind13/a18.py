from knights import Board

def all_tours(rows, cols, start, end):
    brd = Board(rows, cols)
    def tours_from(p):
        if len(p) == rows*cols:
            if p[-1] == end:
                return [p]
            return []
        if p[-1] == end:   # got there too early
            return []
        out = []
        for s in brd.neighbors(p[-1]):
            if s not in p:
                out = out + tours_from(p + [s])
        return out
    return tours_from([start])
