from knights import Board


def end_at(trip, tall, wide, finish):
    field = Board(tall, wide)
    line_up = [list(trip)]
    tips = [trip[-1]]
    while line_up:
        now = line_up.pop(0)
        if now[-1] == finish:
            return now
        for i in range(len(now) - 2):
            if now[i] in field.neighbors(now[-1]):
                turned = now[:i + 1] + list(reversed(now[i + 1:]))
                if turned[-1] not in tips:
                    tips.append(turned[-1])
                    line_up.append(turned)
    return None
