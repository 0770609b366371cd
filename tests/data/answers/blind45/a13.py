def inverse(order):
    if len(order) == 0:
        return []
    same = True
    for i in range(len(order)):
        if order[i] != i:
            same = False
    if same == True:
        return list(order)
    back = []
    for i in range(len(order)):
        back.insert(order[i], i)
    return back
