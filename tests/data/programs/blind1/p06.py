def getMoves(p, size):
    result = []
    for a in [-2, -1, 1, 2]:
        for b in [-2, -1, 1, 2]:
            if abs(a) != abs(b):
                if 1 <= p[0] + a <= size and 1 <= p[1] + b <= size:
                    result.append((p[0] + a, p[1] + b))
    return result

def findTour(path, seen, size):
    if len(path) == size ** 2:
        return True
    for nxt in getMoves(path[-1], size):
        if nxt in seen:
            continue
        seen.add(nxt)
        path.append(nxt)
        if findTour(path, seen, size):
            return True
        path.pop()
        seen.remove(nxt)
    return False

r, c = map(int, input("start row and column (1-5): ").split())
myPath = [(r, c)]
if findTour(myPath, set(), 5):
    for i, sq in enumerate(myPath, 1):
        print("move", i, ":", sq)
else:
    print("sorry")
