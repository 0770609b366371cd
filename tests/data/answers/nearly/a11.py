from knights import KNIGHT


def legal_moves(square, rows, cols):
    files="abcdefghijklmnopqrstuvwxyz"[:cols]
    return [(square[0]+a,square[1]+b) for a,b in KNIGHT if 0<=square[0]+a<rows and 0<=square[1]+b<len(files)]
