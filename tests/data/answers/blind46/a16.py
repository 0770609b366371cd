def spaced_pawns(rows, cols):
    if rows == 0 or cols == 0:
        return 1
    if cols > rows:
        return spaced_pawns(cols, rows)

    lines = [()]
    for c in range(cols):
        longer = []
        for line in lines:
            longer.append(line + (0,))
            allowed = True
            if c > 0 and line[-1] == 1:
                allowed = False
            if allowed == True:
                longer.append(line + (1,))
        lines = longer

    ways = {}
    for line in lines:
        ways[line] = 1
    if rows == 1:
        return len(lines)

    for r in range(rows - 1):
        new = {}
        for line in lines:
            new[line] = 0
            for above in lines:
                clash = False
                for c in range(cols):
                    if line[c] == 1 and above[c] == 1:
                        clash = True
                        break
                if clash == False:
                    new[line] = new[line] + ways[above]
        ways = new
    return sum(ways.values())
