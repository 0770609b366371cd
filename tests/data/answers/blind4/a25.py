def grid_from_zero(path, rows, cols):
	flat = [-1] * (rows * cols)
	for n, (r, c) in enumerate(path):
		flat[r * cols + c] = n
	return [flat[r * cols:][:cols] for r in range(rows)]
