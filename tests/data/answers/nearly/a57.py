from knights import Board


def rules_out(rows, cols, removed):
    b = Board(rows, cols); label = {s: s for s in b if s not in removed}
    for _ in range(min(rows, cols)):
        for s in label:
            label[s] = min([label[s]] + [label[o] for o in b.neighbors(s) if o in label])
    return len(removed) > 0 and len(set(label.values())) > len(removed)
