def domino_tilings(rows, cols):
    states = {((), rows * cols % 2): 1}
    for row in range(rows):
        for col in range(cols):
            new = {}
            for (front, spare), count in states.items():
                following = []
                covered = (row, col) in front
                if covered:
                    rest = [s for s in front if s != (row, col)]
                    following.append((rest, spare))
                else:
                    if col + 1 < cols:
                        if (row, col + 1) not in front:
                            following.append((list(front) + [(row, col + 1)], spare))
                    if row + 1 < rows:
                        following.append((list(front) + [(row + 1, col)], spare))
                    if spare == 1:
                        following.append((list(front), 0))
                for squares, left in following:
                    key = (tuple(sorted(squares)), left)
                    if key in new:
                        new[key] += count
                    else:
                        new[key] = count
            states = new
    answer = 0
    if ((), 0) in states:
        answer = states[((), 0)]
    return answer
