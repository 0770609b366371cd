from knights import KNIGHT


def find_tour(rows, cols, start):
    path = [start]
    visited = {start}

    def extend():
        if len(path) == rows * cols:
            return True
        row, col = path[-1]
        for dr, dc in KNIGHT:
            row += dr
            col += dc
            square = (row, col)
            if 0 <= row < rows and 0 <= col < cols and square not in visited:
                path.append(square)
                visited.add(square)
                if extend():
                    return True
                path.pop()
                visited.remove(square)
        return False

    if extend():
        return path
    return None
