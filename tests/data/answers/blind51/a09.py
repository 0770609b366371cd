def is_closed(tour):
    first = tour[0]
    last = tour[-1]
    same_row = False
    same_col = False
    if first[0] == last[0]:
        same_row = True
    if first[1] == last[1]:
        same_col = True
    if same_row == False:
        return False
    if same_col == False:
        return False
    return True
