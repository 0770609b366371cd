from knights import KNIGHT


def accessibility_table(rows, cols, visited):
    table = []
    i = 0
    while i < rows:
        table.append([0] * cols)
        j = 0
        while j < cols:
            if (i, j) not in visited:
                k = 0
                while k < len(KNIGHT):
                    r = i + KNIGHT[k][0]
                    c = j + KNIGHT[k][1]
                    if r >= 0 and r < rows and c >= 0 and c < cols:
                        if (r, c) not in visited:
                            table[i][j] += 1
                    k += 1
            j += 1
        i += 1
    return table
