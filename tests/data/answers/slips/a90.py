def domino_tilings(rows, cols):
    # ways[mask]: bit k says that the square k places ahead is covered
    ways = {0: 1}
    i = 0
    while i < rows * cols:
        col = i % cols
        new = {}
        masks = list(ways)
        j = 0
        while j < len(masks):
            mask = masks[j]
            count = ways[mask]
            if mask & 1 == 1:
                key = mask >> 1
                new[key] = new.get(key, 0) + count
            else:
                # standing
                key = (mask | (1 << cols)) >> 1
                new[key] = new.get(key, 0) + 2 * count
                # lying
                if col + 1 < cols and mask & 2 == 0:
                    key = (mask | 2) >> 1
                    new[key] = new.get(key, 0) + 2 * count
            j += 1
        ways = new
        i += 1
    return ways.get(0, 0)
