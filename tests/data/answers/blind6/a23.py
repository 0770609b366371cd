def other_way_round(loop, start):
    i = loop.index(start)
    # negative indexes wrap round by themselves
    return [loop[i - k] for k in range(len(loop))]
