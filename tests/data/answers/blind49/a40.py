def count_climbs(stairs, strides):
    def f(h):
        if h == stairs:
            return 1
        for s in strides:
            t = 0
            if h + s <= stairs:
                t += f(h + s)
        return t
    return f(0)
