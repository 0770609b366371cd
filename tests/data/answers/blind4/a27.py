from knights import KNIGHT

def accessibility_table(rows: int, cols: int, visited: list) -> list:
    def free(x: int, y: int) -> bool:
        return 0 <= x < cols and 0 <= y < rows and (x, y) not in visited

    return [
        [
            0 if (i, j) in visited else sum(free(i + a, j + b) for a, b in KNIGHT)
            for j in range(cols)
        ]
        for i in range(rows)
    ]
