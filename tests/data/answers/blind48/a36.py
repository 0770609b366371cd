from knights import Board


def sure_tour(rows, cols, start):
    qipan = Board(rows, cols)
    lujing = [start]
    zouguo = {start}

    def chulu(gezi):
        return [g for g in qipan.neighbors(gezi) if g not in zouguo]

    def paixu(gezi):
        # 出路少的排在前面
        return sorted(chulu(gezi), key=lambda g: len(chulu(g)))

    zhan = [paixu(start)]  # 用栈代替递归
    while zhan and len(lujing) < rows * cols:
        if zhan[-1]:
            xiayibu = zhan[-1].pop(0)
            lujing.append(xiayibu)
            zouguo.add(xiayibu)
            zhan.append(paixu(xiayibu))
        else:
            # 退一步
            zhan.pop()
            zouguo.remove(lujing.pop())
    return lujing
