from knights import KNIGHT


def find_tour(rows, cols, start, path=[]):
    path.append(start)
    if len(path) == rows * cols:
        return list(path)
    for dr, dc in KNIGHT:
        r, c = start[0] + dr, start[1] + dc
        if 0 <= r < rows and 0 <= c < cols and (r, c) not in path:
            answer = find_tour(rows, cols, (r, c), path)
            if answer != None:
                return answer
    path.pop()
    return None
