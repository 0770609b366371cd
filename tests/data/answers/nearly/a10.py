from knights import KNIGHT


def after_moves(start, directions):
    r,c=start
    for i in range(len(KNIGHT)):
        if i<len(directions):
            a,b=KNIGHT[directions[i]]
            r,c=r+a,c+b
    return (r,c)
