def other_way_round(c, s):
    i = c.index(s)
    c = c[::-1]
    return c[i:] + c[:i]
