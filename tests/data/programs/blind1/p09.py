from itertools import product

H, W = 5, 5
SQUARES = list(product(range(H), range(W)))
GRAPH = {a: [b for b in SQUARES if (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 == 5]
         for a in SQUARES}


def tours(sofar):
    if len(sofar) == H * W:
        yield sofar
        return
    for sq in GRAPH[sofar[-1]]:
        if sq not in sofar:
            yield from tours(sofar + [sq])


if __name__ == '__main__':
    first = next(tours([(1, 2)]), None)
    print(first if first else 'no tour from this square')
