from knights import Board


def end_at(path, rows, cols, goal):
    b = Board(rows, cols)
    layer = [tuple(path)]
    tried = set(layer)
    if layer[0][-1] == goal:
        return list(path)
    while layer:
        fresh = []
        for version in layer:
            near = b.neighbors(version[-1])
            for i in range(len(version) - 2):
                if version[i] in near:
                    flipped = version[:i + 1] + version[:i:-1]
                    if flipped[-1] == goal:
                        return list(flipped)
                    if flipped not in tried:
                        tried.add(flipped)
                        fresh.append(flipped)
        layer = fresh
    return None
