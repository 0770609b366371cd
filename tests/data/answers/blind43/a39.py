from knights import KNIGHT


def find_tour(rows, cols, start):
    path = [start]
    tried = [0]
    while len(path) > 0:
        if len(path) == rows * cols:
            return path
        if tried[-1] == 8:
            path.pop()
            tried.pop()
        else:
            dr, dc = KNIGHT[tried[-1]]
            row = path[-1][0] + dr
            col = path[-1][1] + dc
            if 0 <= row < rows and 0 <= col < cols and (row, col) not in path:
                path.append((row, col))
                tried.append(0)
            tried[-1] += 1
    return None
