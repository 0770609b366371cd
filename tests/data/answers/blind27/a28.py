from knights import Board


def all_tours(height, width, first, last):
    b = Board(height, width)

    def build(at, chain):
        if at == first:
            if len(chain) == height * width:
                return [chain]
            return []
        results = []
        for prev in b.neighbors(at):
            if prev not in chain:
                results += build(prev, chain + [prev])
        return results

    return build(last, [last])
