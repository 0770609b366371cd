from knights import KNIGHT


def accessibility_table(rows, cols, visited):
    free = [[(r, c) not in visited for c in range(cols)] for r in range(rows)]

    def is_free(r, c):
        try:
            return free[r][c]
        except IndexError:
            return False

    def access(r, c):
        if not is_free(r, c):
            return 0
        count = 0
        for dr, dc in KNIGHT:
            if is_free(r + dr, c + dc):
                count += 1
        return count

    return [[access(r, c) for c in range(cols)] for r in range(rows)]
