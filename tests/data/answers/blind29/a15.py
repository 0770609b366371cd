def snake_square(k, cols):
    row, within = divmod(k, cols)
    backwards = False
    if row % 2 == 1:
        backwards = True
    if backwards:
        columns = range(cols, 0, -1)
    else:
        columns = range(cols)
    answer = (row, columns[within])
    return answer
