from knights import KNIGHT


def find_tour(rows, cols, start):
    lujing = [start]

    def sousuo(hang, lie):
        # 所有格子都走完了
        if len(lujing) == rows * cols:
            return True
        for dh, dl in KNIGHT:
            xin = (hang + dh, lie + dl)
            if 0 <= xin[0] < rows and 0 <= xin[1] < cols:
                if xin not in lujing:
                    lujing.append(xin)
                    if sousuo(xin[0], xin[1]):
                        return True
                lujing.pop()  # 回溯
        return False

    if sousuo(start[0], start[1]):
        return lujing
    return None
