"""Checks an obstacle by the rules in `docs/solvers.md`. It shares no code with the solver."""

from itertools import combinations

from .support import every_tour, squares_of

END = "end"


def graph_of(board):
    squares = squares_of(board)
    return {(r, c): {(r + dr, c + dc) for dr, dc in board.moves} & squares for r, c in squares}


def spread(graph, start):
    distance, queue = {start: 0}, [start]
    for square in queue:
        for other in graph[square] - distance.keys() - {END}:
            distance[other] = distance[square] + 1
            queue.append(other)
    return distance


def colour_of(graph, start):
    colour = {square: moves % 2 for square, moves in spread(graph, start).items()}
    if len(colour) < len(graph):  # then it must be the chessboard's own colouring
        colour = {square: (sum(square) + sum(start)) % 2 for square in graph}
    assert all(colour[a] != colour[b] for a in graph for b in graph[a])
    return colour


def check_obstacle(board, start, closed, end, obstacle):
    graph, kind, squares = graph_of(board), obstacle.kind, obstacle.squares
    if kind == "unreachable":
        assert squares[0] in graph and squares[0] not in spread(graph, start)
    elif kind == "dead ends":
        assert all(len(graph[square]) == 1 for square in squares)
        assert (squares or len(graph) < 3) if closed else len(set(squares) - {start}) > 1
    elif kind == "colours":
        surplus = len(graph) - 2 * sum(colour_of(graph, start).values())
        assert surplus not in ([0] if closed else [0, 1])
    elif kind == "four rows":
        axis = obstacle.message.fields["axis"]
        outer = {square for square in graph if square[axis] in (0, 3)}
        assert 2 * len(outer) == len(graph) and not any(graph[s] & outer for s in outer)
        assert len({colour_of(graph, start)[s] for s in outer}) == 2
        assert closed or start not in outer
    elif kind == "ends":
        assert (
            (end == start and len(graph) > 1)
            or (closed and start not in graph[end])
            or colour_of(graph, start)[end] == len(graph) % 2
        )
    elif kind == "exhausted" and not obstacle.cases:
        assert not any(end in (None, tour[-1]) for tour in every_tour(board, start, closed))
    else:
        need = dict.fromkeys(graph, 2)
        if end:
            need |= {start: 1, end: 1}
        elif not closed:
            colour = colour_of(graph, start)
            graph[END] = {s for s in graph if colour[s] != len(graph) % 2} - {start}
            for square in graph[END]:
                graph[square].add(END)
            need |= {start: 1, END: 1}
        check_proof(graph, need, obstacle)


def balance(graph, need, group):
    """Return what a group needs, and how many edges each of its neighbors has to it."""
    assert len(set(group)) == len(group) and not any(graph[s] & set(group) for s in group)
    ways = {t: graph[t] & set(group) for t in set().union(*(graph[s] for s in group))}
    return sum(need[s] for s in group), sum(min(need[t], len(ways[t])) for t in ways), ways


def remove(graph, a, b):
    graph[a].remove(b)
    graph[b].remove(a)


def check_proof(graph, need, obstacle):
    graph = {square: set(others) for square, others in graph.items()}
    undecided, lacking = {square: set(others) for square, others in graph.items()}, dict(need)
    for group in obstacle.tight:
        needed, offered, ways = balance(undecided, lacking, group)
        assert needed == offered
        for giver, takers in ways.items():
            if len(takers) >= lacking[giver]:  # it has nothing to spare
                for other in undecided[giver] - takers:
                    remove(undecided, giver, other)
                    remove(graph, giver, other)
            if len(takers) <= lacking[giver]:  # all its edges to the group are used
                for other in takers:
                    remove(undecided, giver, other)
                    lacking[giver] -= 1
                    lacking[other] -= 1
    if obstacle.kind == "shortage":
        needed, offered, ways = balance(graph, need, obstacle.squares)
        said, last = obstacle.message.fields, END in ways
        assert needed > offered
        assert said["needed"] - said["offered"] == needed - offered or last
    elif obstacle.kind == "falls apart":
        part = spread(graph, obstacle.squares[0]).keys()
        assert part < graph.keys() - {END} and part == set(obstacle.squares)
    else:
        (square,) = obstacle.squares or [END]
        cases = {frozenset([*kept, END][: need[square]]): reason for kept, reason in obstacle.cases}
        for kept in map(frozenset, combinations(graph[square], need[square])):
            narrower = {each: set(others) for each, others in graph.items()}
            for other in graph[square] - kept:
                remove(narrower, square, other)
            check_proof(narrower, need, cases[kept])
