def square_name(square, rows):
    zimu = "abcdefghijklmnopqrstuvwxyz"
    hang, lie = square
    # 从最上面一行开始往下数
    haoma = rows
    for i in range(rows):
        haoma = haoma - 1
        if i == hang:
            # 字母在前，数字在后
            return zimu[lie] + str(haoma)
