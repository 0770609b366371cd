from knights import KNIGHT


def warnsdorff_path(rows, cols, start):
    path = [start]
    while len(path) < rows * cols:
        cur = path[len(path) - 1]
        best = None
        bestCount = 9
        i = 0
        while i < 8:
            r = cur[0] + KNIGHT[i][0]
            c = cur[1] + KNIGHT[i][1]
            if r >= 0 and r < rows and c >= 0 and c < cols and (r, c) not in path:
                count = 0
                j = 0
                while j < 8:
                    r2 = r + KNIGHT[j][0]
                    c2 = c + KNIGHT[j][1]
                    if r2 >= 0 and r2 < rows and c2 >= 0 and c2 < cols:
                        count += 1
                    j += 1
                if count < bestCount:
                    bestCount = count
                    best = (r, c)
            i += 1
        if best == None:
            break
        path.append(best)
    return path
