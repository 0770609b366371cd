def many_climbs(stairs, strides):
    recent = [1]
    for level in range(stairs):
        now = 0
        for size in strides:
            if size <= len(recent):
                now += recent[-size]
        recent.append(now)
        if strides and len(recent) > strides[-1]:
            recent.pop(0)
    return recent[-1]
