inverse = lambda order: sorted(range(len(order)), key=order.__getitem__)
