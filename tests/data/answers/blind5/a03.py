def knightMove(p, q):
    dr = abs(p[0]-q[0])
    dc = abs(p[1]-q[1])
    return (dr==1 and dc==2) or (dr==2 and dc==1)

def is_tour(path, rows, cols):
    if len(path) != rows*cols:
        return False
    for sq in path:
        if path.count(sq) > 1:
            return False
        if sq[0] >= rows or sq[1] >= cols:
            return False
    for i in range(1, len(path)):
        if not knightMove(path[i-1], path[i]):
            return False
    return True
