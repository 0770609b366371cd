square_name = lambda square, rows: "%c%d" % (97 + square[1], rows - square[0])
