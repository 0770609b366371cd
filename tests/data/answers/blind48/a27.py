from knights import KNIGHT


def warnsdorff_path(rows, cols, start):
    zouguo = {start}

    def linju(gezi):
        # 一步能到、还没走过的格子
        jieguo = []
        for dr, dc in KNIGHT:
            r, c = gezi[0] + dr, gezi[1] + dc
            if 0 <= r < rows and 0 <= c < cols and (r, c) not in zouguo:
                jieguo.append((r, c))
        return jieguo

    lujing = []
    dangqian = start
    while True:
        houxuan = linju(dangqian)
        if not houxuan:  # 无路可走
            return lujing
        lujing.append(dangqian)
        # 选出路最少的
        dangqian = min(houxuan, key=lambda g: len(linju(g)))
        zouguo.add(dangqian)
