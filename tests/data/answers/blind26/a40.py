from knights import Board


def rules_out(rows, cols, removed):
    cut = set(removed)
    if len(cut) == 0:
        return False
    b = Board(rows, cols)
    islands = []
    for spot in b:
        if spot in cut:
            continue
        near = b.neighbors(spot)
        merged = [spot]
        apart = []
        for island in islands:
            if any(n in island for n in near):
                merged += island
            else:
                apart.append(island)
        islands = apart + [merged]
    return len(islands) > len(cut)
