def period(order):
    arrows = dict(enumerate(order))
    answer = 1
    while arrows:
        home, at = arrows.popitem()
        size = 1
        while at != home:
            at = arrows.pop(at)
            size += 1
        multiple = answer
        while multiple % size != 0:
            multiple += answer
        answer = multiple
    return answer
