def snake_square(k, cols):
    row = k // cols
    rest = k % cols
    backwards = False
    if row % 2 == 1:
        backwards = True
    if backwards == False:
        return (row, rest)
    if backwards == True:
        return (row, cols - rest)
