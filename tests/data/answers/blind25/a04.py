from knights import KNIGHT

def legal_moves(square, rows, cols):
    ans=[]
    for m in KNIGHT:
        r=square[0]+m[0]
        c=square[1]+m[1]
        if r in range(rows) and c in range(cols):
            ans=[(r,c)]+ans
    return ans
