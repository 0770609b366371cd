def has_closed_tour(rows, cols):
    # 定理要求短边在前
    duan = min(rows, cols)
    chang = max(rows, cols)
    # 两边都是奇数
    if duan % 2 == 1 and chang % 2 == 1:
        return False
    if duan in (1, 2, 4):
        return False
    # 三个特例
    if duan == 3 and chang in (4, 6, 8):
        return False
    return True
