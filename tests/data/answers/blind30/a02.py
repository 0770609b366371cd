from knights import Board


def all_tours(rows, cols, start, end):
    qipan = Board(rows, cols)
    jieguo = []
    lujing = [start]

    def sousuo():
        if len(lujing) == rows * cols:
            if lujing[-1] == end:
                jieguo.append(lujing.copy())
            return
        for xiayibu in qipan.neighbors(lujing[-1]):
            if xiayibu not in lujing:
                lujing.append(xiayibu)
                sousuo()
                lujing.pop()

    sousuo()
    return jieguo
