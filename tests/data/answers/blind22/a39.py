from knights import KNIGHT


def accessibility_table(rows, cols, visited):
    def isOpen(r, c):
        return 0 <= r < rows and 0 <= c < cols and (r, c) not in visited

    myTable = []
    for r in range(rows):
        thisRow = []
        for c in range(cols):
            doors = 0
            if isOpen(r, c):
                for dr, dc in KNIGHT:
                    if isOpen(r + dr, c + dc):
                        doors = doors + 1
            thisRow.append(doors)
        myTable.append(thisRow)
    return myTable
