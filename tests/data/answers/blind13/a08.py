from knights import KNIGHT

def accessibility_table(rows, cols, visited):
    free = []
    for i in range(rows):
        for j in range(cols):
            if not (i,j) in visited:
                free.append((i,j))
    t = [[0]*cols for i in range(rows)]
    for i,j in free:
        for m in KNIGHT:
            if (i+m[0], j+m[1]) in free:
                t[i][j] = t[i][j] + 1
    return t
