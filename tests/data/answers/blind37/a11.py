def many_climbs(stairs, strides):
    ways = [0] * (stairs + 1)
    ways[0] = 1
    h = 0
    while h < stairs:
        j = 0
        while j < len(strides):
            top = h + strides[j]
            if top <= stairs:
                ways[top] = ways[top] + ways[h]
            j = j + 1
        h = h + 1
    return ways[stairs]
