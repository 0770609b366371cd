from knights import KNIGHT


def hops(spot, empty):
    around = [(spot[0] + j[0], spot[1] + j[1]) for j in KNIGHT]
    return [s for s in around if s in empty]


def carry_on(here, empty):
    empty.remove(here)
    ranking = []
    for spot in hops(here, empty):
        ranking.append((spot, len(hops(spot, empty))))
    if ranking == []:
        return [here]
    ranking.sort()
    return [here] + carry_on(ranking[0][0], empty)


def warnsdorff_path(tall, wide, origin):
    empty = {(y, x) for y in range(tall) for x in range(wide)}
    return carry_on(origin, empty)
