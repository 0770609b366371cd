def square_name(square, rows):
    h, l = square
    zimu = "abcdefghijklmnopqrstuvwxyz"
    shuzi = rows - h
    return zimu[l] + shuzi
