SIZE = 6
steps = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
history = []

def allowed(row, col):
    if row < 0 or col < 0:
        return False
    if row >= SIZE or col >= SIZE:
        return False
    if (row, col) in history:
        return False
    return True

def ride(row, col):
    history.append([row, col])
    if len(history) == SIZE * SIZE:
        return True
    for s in steps:
        if allowed(row + s[0], col + s[1]) == True:
            if ride(row + s[0], col + s[1]) == True:
                return True
    del history[-1]
    return False

if ride(0, 0):
    print("Tour complete:")
    for h in history:
        print("abcdef"[h[1]] + str(h[0] + 1), end=" ")
    print()
else:
    print("failed")
