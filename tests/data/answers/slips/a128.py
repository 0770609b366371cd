from knights import Board


def all_tours(rows, cols, start, end):
    qipan = Board(rows, cols)
    daan = []
    lujing = [start]

    def sousuo():
        # 到了终点，走满了才算
        if lujing[-1] == end:
            if len(lujing) == rows * cols:
                daan.append(lujing[:])
            return
        for xiayige in qipan.neighbors(lujing[-1]):
            if xiayige not in lujing:
                lujing.append(xiayige)
                sousuo()
                lujing.pop()  # 回溯

    return sousuo()
