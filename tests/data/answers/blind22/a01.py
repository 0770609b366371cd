from knights import KNIGHT


def helper(rows, cols, path, visited):
    if len(path) == rows * cols:
        return True
    row, col = path[-1]
    for dr, dc in KNIGHT:
        nxt = (row + dr, col + dc)
        if 0 <= nxt[0] < rows and 0 <= nxt[1] < cols and nxt not in visited:
            path.append(nxt)
            visited.add(nxt)
            if helper(rows, cols, path, visited) == True:
                return True
            path.pop()
            visited.remove(nxt)
    return False


def find_tour(rows, cols, start):
    path = [start]
    visited = set(start)
    if helper(rows, cols, path, visited) == True:
        return path
    return None
