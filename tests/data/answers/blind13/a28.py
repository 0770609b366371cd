from knights import Board

def new_ends(path, rows, cols):
    near = Board(rows, cols).neighbors(path[-1])
    ans = []
    for i in range(len(path) - 1):
        if path[i] in near:
            ans.append(path[i+1])  # the one after the pivot
    return ans
