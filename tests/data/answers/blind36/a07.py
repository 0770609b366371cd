def inverse(order):
    back = [0 for _ in range(max(order))]
    for place, source in enumerate(order):
        back[source] = place
    return back
