from knights import KNIGHT


def is_free(r, c, rows, cols, path):
    return r >= 0 and r < rows and c >= 0 and c < cols and (r, c) not in path


def warnsdorff_path(rows, cols, start):
    path = [start]
    while len(path) < rows * cols:
        cur = path[len(path) - 1]
        best = None
        bestCount = 9
        k = 0
        while k < 7:
            r = cur[0] + KNIGHT[k][0]
            c = cur[1] + KNIGHT[k][1]
            if is_free(r, c, rows, cols, path):
                count = 0
                j = 0
                while j < len(KNIGHT):
                    if is_free(r + KNIGHT[j][0], c + KNIGHT[j][1], rows, cols, path):
                        count += 1
                    j += 1
                if count < bestCount:
                    bestCount = count
                    best = (r, c)
            k += 1
        if best == None:
            break
        path.append(best)
    return path
