from knights import Board


def rules_out(tall, wide, gone):
    if len(gone) == 0:
        return False
    field = Board(tall, wide)
    islands = []
    for spot in field:
        if spot in gone:
            continue
        merged = [spot]
        apart = []
        for island in islands:
            touches = False
            for near in field.neighbors(spot):
                if near in island:
                    touches = True
            if touches and len(merged) == 1:
                merged += island
            else:
                apart.append(island)
        islands = apart + [merged]
    return len(islands) > len(gone)
