# CSC 148 Lab 9 - knight's tour as a graph problem
from collections import defaultdict


class Vertex:
    def __init__(self, key):
        self.key = key
        self.edges = []
        self.colour = "white"


def build_graph(height, width):
    nodes = [Vertex(k) for k in range(height * width)]
    for u in nodes:
        for v in nodes:
            r1, c1 = divmod(u.key, width)
            r2, c2 = divmod(v.key, width)
            if abs(r1 - r2) * abs(c1 - c2) == 2:
                u.edges.append(v)
    return nodes


def explore(u, trail, goal, stats):
    stats["calls"] += 1
    u.colour = "grey"
    trail.append(u.key)
    if len(trail) == goal:
        return True
    for v in u.edges:
        if v.colour == "white":
            return explore(v, trail, goal, stats)
    u.colour = "white"
    trail.pop()
    return False


if __name__ == "__main__":
    graph = build_graph(6, 6)
    trail, stats = [], defaultdict(int)
    if explore(graph[0], trail, len(graph), stats):
        print("Tour:", trail)
    else:
        print("No tour after", stats["calls"], "calls")
