from knights import Board

def new_ends(path, rows, cols):
    B = Board(rows, cols)
    L = []
    for i in range(len(path)-1):
        if path[i] in B.neighbors(path[-1]):
            L.append(path[i+1])
    return L
