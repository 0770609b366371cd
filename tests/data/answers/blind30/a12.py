from knights import KNIGHT


def accessibility_table(rows, cols, visited):
    biao = []
    for hang in range(rows):
        yihang = []
        for lie in range(cols):
            geshu = 0
            if (hang, lie) not in visited:
                for dr, dc in KNIGHT:
                    xin_hang = hang + dr
                    xin_lie = lie + dc
                    if 0 < xin_hang < rows and 0 < xin_lie < cols:
                        if (xin_hang, xin_lie) not in visited:
                            geshu += 1
            yihang.append(geshu)
        biao.append(yihang)
    return biao
