from knights import KNIGHT


def accessibility_table(rows, cols, visited):
    biao = []
    for i in range(rows):
        hang = []
        geshu = 0
        for j in range(cols):
            if (i, j) in visited:
                hang.append(0)  # 走过的格子
                continue
            # 数一数八个方向
            for di, dj in KNIGHT:
                x, y = i + di, j + dj
                if 0 <= x < rows and 0 <= y < cols and (x, y) not in visited:
                    geshu += 1
            hang.append(geshu)
        biao.append(hang)
    return biao
