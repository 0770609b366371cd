from knights import Board


def rules_out(rows, cols, removed):
    b = Board(rows, cols)
    left = set(b) - set(removed)
    n = 0
    while left:
        n += 1
        st = [left.pop()]
        while st:
            for q in b.neighbors(st.pop()):
                if q in left:
                    left.remove(q)
                    st.append(q)
    return n > len(set(removed))
