def new_ends(path, rows, cols):
    ey, ex = path[-1]
    answer = []
    for (y, x), behind in zip(path[1:], path[2:-1]):
        if {abs(y - ey), abs(x - ex)} == {1, 2}:
            answer.append(behind)
    return answer
