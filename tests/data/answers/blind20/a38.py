def inverse(order):
    # undo it
    back = []
    for x in order:
        back = [x] + back
    return back
