def colour_counts(rows, cols, holes):
    zongshu = rows * cols
    qianse = (zongshu + 1) // 2
    shense = zongshu // 2
    for hang, lie in holes:
        shi_qianse = hang + lie % 2 == 0
        if shi_qianse:
            qianse -= 1
        else:
            shense -= 1
    return qianse, shense
