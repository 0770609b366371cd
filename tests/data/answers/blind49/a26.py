from knights import Board


def end_at(path, rows, cols, goal):
    if path[-1] == goal:
        return path
    qipan = Board(rows, cols)
    # 广度优先搜索，队列里放整条路径
    duilie = [list(path)]
    jianguo = {tuple(path)}
    for lujing in duilie:
        for zhidian in qipan.neighbors(lujing[-1]):
            # 把支点后面的尾巴反过来
            qiekou = lujing.index(zhidian) + 1
            xin = lujing[:qiekou] + lujing[qiekou:][::-1]
            if xin[-1] == goal:
                return xin
            # 没见过的才放进队列
            if tuple(xin) not in jianguo:
                jianguo.add(tuple(xin))
                duilie.append(xin)
    return None
