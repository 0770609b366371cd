def many_climbs(stairs, strides):
    w = [1] + [0] * (stairs + 10)
    for h in range(stairs):
        for s in strides: w[h+s] += w[h]
    return w[stairs]
