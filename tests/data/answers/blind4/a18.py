def has_closed_tour(rows, cols):
    short, long = sorted([rows, cols])
    answer = True
    if (short * long) % 2 != 0:
        answer = False
    if short in [1, 2, 4]:
        answer = False
    if short == 3 and (long == 4 or 6 or 8):
        answer = False
    return answer
