def snake_square(k, cols):
    if k < cols:
        return (0, k)
    k //= cols
    backwards = False
    if k % 2 == 1:
        backwards = True
    col = k % cols
    if backwards == True:
        return (k, cols - 1 - col)
    return (k, col)
