def inverse(order):
    back = []
    for k in range(len(order)):
        source = order[k]
        back.append(order[source])
    return back
