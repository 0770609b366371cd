def square_name(square, rows):
    t,u=divmod(rows-square[0],10)
    return chr(97+square[1])+("0123456789"[t] if t else "")+"0123456789"[u]
