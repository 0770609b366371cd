def guess_tree_size(options):
    zongshu = 1  # 起点算一个
    ceng = 1  # 当前这一层的数量
    for xuanze in options:
        ceng = ceng * xuanze  # 下一层
        zongshu = zongshu + ceng
    return zongshu
