from knights import Board

def new_ends(path, rows, cols):
    nbrs=Board(rows,cols).neighbors(path[-1])
    ans=[]
    for i in range(len(path)-1):
        if path[i] in nbrs:
            ans.append(path[i+1])
    return ans
