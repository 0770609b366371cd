def spaced_pawns(rows, cols):
    lines = [[]]
    for col in range(cols):
        longer = []
        for line in lines:
            longer.append(line + [0])
            if col == 0 or line[-1] == 0:
                longer.append(line + [1])
        lines = longer
    ways = [1] * len(lines)
    for row in range(rows - 1):
        new = []
        for i in range(len(lines)):
            total = 0
            for j in range(len(lines)):
                fits = True
                for col in range(cols):
                    if lines[i][col] == 1 and lines[j][col] == 1:
                        fits = False
                if fits:
                    total += ways[j]
            new.append(total)
        for i in range(len(lines)):
            ways[i] += new[i]
    return sum(ways)
