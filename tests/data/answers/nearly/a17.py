from knights import Board


def after_visit(table, square):
    new=[l[:] for l in table]
    new[square[0]][square[1]]=0
    for r,c in Board(8).neighbors(square):
        if r<len(new) and c<len(new[0]) and new[r][c]>0: new[r][c]-=1
    return new
