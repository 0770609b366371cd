def has_closed_tour(rows, cols):
    if rows * cols & 1:
        return False
    needed = {1: float("inf"), 2: float("inf"), 3: 10, 4: float("inf")}
    return max(rows, cols) >= needed.get(min(rows, cols), 0)
