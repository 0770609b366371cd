n = int(input("Board size: "))
used = []
for i in range(n):
    used.append([False] * n)
route = []

def free(r, c):
    try:
        return not used[r][c]
    except IndexError:
        return False

def knight(r, c):
    used[r][c] = True
    route.append((r, c))
    if len(route) == n * n:
        return True
    for dr, dc in ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)):
        if free(r + dr, c + dc) and knight(r + dr, c + dc):
            return True
    route.pop()
    used[r][c] = False
    return False

if knight(0, 0):
    print("Found it!")
    print(" -> ".join(str(p) for p in route))
else:
    print("Not possible")
