def count_climbs(stairs, strides):
    def f(h):
        if h == stairs: return 1
        t = 0
        for s in strides:
            if h + s <= stairs: t += f(h + s)
        return t
    return f(1)
