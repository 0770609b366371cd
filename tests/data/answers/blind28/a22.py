def count_latin(sheet):
    n = len(sheet)
    flat = []
    for strip in sheet:
        flat += strip

    def finish(cells):
        if 0 not in cells:
            return 1
        at = cells.index(0)
        begin = at - at % n
        across = cells[begin:begin + n]
        down = cells[at::n]
        good = 0
        for v in range(1, n + 1):
            if v not in across + down:
                good += finish(cells[:at] + [v] + cells[at + 1:])
        return good

    return finish(flat)
