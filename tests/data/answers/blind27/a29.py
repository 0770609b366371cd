def count_latin(puzzle):
    size = len(puzzle)
    facts = []
    gaps = []
    for i in range(size):
        for j in range(size):
            if puzzle[i][j] == 0:
                gaps.append((i, j))
            else:
                facts += [("row", i, puzzle[i][j]), ("col", j, puzzle[i][j])]
    return completions(gaps, set(facts), size)


def completions(gaps, facts, size):
    if gaps == []:
        return 1
    i, j = gaps[0]
    n = 0
    for d in range(1, size + 1):
        extra = {("row", i, d), ("col", j, d)}
        if not extra & facts:
            n += completions(gaps[1:], facts | extra, size)
    return n
