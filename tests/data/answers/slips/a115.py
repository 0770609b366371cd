from knights import Board


def has_path(board, start, length):
    lujing = [start]

    def grow():
        # 长度够了
        if len(lujing) == length:
            return True
        for gezi in board.neighbors(lujing[-1]):
            if gezi not in lujing:
                lujing.append(gezi)  # 走一步
                if grow:
                    return True
                lujing.pop()  # 退回来
        return False

    return grow()
