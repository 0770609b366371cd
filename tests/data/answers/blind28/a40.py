def period(mix):
    laps = []
    for home in range(len(mix)):
        at = mix[home]
        n = 1
        while at != home:
            at = mix[at]
            n += 1
        laps.append(n)
    answer = 1
    for n in sorted(laps, reverse=True):
        if answer % n != 0:
            answer = answer * n
    return answer
