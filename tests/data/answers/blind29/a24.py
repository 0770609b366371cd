from knights import Board


def sure_tour(rows, cols, start):
    qipan = Board(rows, cols)
    lujing = [start]
    zouguo = {start}

    def houxuan(gezi):
        return [g for g in qipan.neighbors(gezi) if g not in zouguo]

    def chukou(gezi):
        return len(houxuan(gezi))

    zhan = [sorted(houxuan(start), key=chukou)]
    while lujing:
        if len(lujing) == rows * cols:
            return lujing
        if zhan[-1]:
            xiayige = zhan[-1].pop(0)
            lujing.append(xiayige)
            zouguo.add(xiayige)
            zhan.append(sorted(houxuan(xiayige), key=chukou))
        else:
            zhan.pop()
            zouguo.remove(lujing.pop())
    return None
