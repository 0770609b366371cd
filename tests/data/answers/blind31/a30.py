from knights import KNIGHT


def warnsdorff_path(hang, lie, qidian):
    def linju(gezi):
        jieguo = []
        for dh, dl in KNIGHT:
            h, l = gezi[0] + dh, gezi[1] + dl
            if 0 <= h < hang and 0 <= l < lie:
                jieguo.append((h, l))
        return jieguo

    biao = {}
    for h in range(hang):
        for l in range(lie):
            biao[(h, l)] = len(linju((h, l)))

    lujing = [qidian]
    while True:
        houxuan = [g for g in linju(lujing[-1]) if g not in lujing]
        if not houxuan:
            return lujing
        lujing.append(min(houxuan, key=biao.get))
