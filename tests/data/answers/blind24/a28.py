from knights import KNIGHT


def accessibility_table(rows, cols, visited):
    def free(r, c):
        return r in range(rows) and c in range(cols) and (r, c) not in visited

    myTable = []
    for r in range(rows):
        myRow = []
        for c in range(cols):
            doors = 0
            if free(r, c):
                for m in KNIGHT:
                    if free(r + m[0], c + m[1]):
                        doors = doors + 1
            myRow.append(doors)
        myTable.append(myRow)
    return myTable
