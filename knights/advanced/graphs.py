"""Boards as graphs: each square, with a list of its neighbors."""

from collections.abc import Iterable
from typing import Self

from ..board import Board, Square, backwards

GIVES_ANSWERS = True

Graph = dict[Square, list[Square]]


def graph_of(board: Board) -> Graph:
    return {square: board.neighbors(square) for square in board}


def both_ways(board: Board) -> Board:
    """Return the board on which every move may also be made backwards, as a knight's may."""
    moves = dict.fromkeys([*board.moves, *backwards(board).moves])
    return Board(board.rows, board.cols, moves=moves, holes=board.holes)


def has_one_way_moves(board: Board) -> bool:
    return both_ways(board) != board


def distances(graph: Graph, targets: Iterable[Square]) -> dict[Square, int]:
    """Return the number of moves from each square to the nearest target."""
    distance = dict.fromkeys(targets, 0)
    queue = list(distance)
    for square in queue:
        for other in graph[square]:
            if other not in distance:
                distance[other] = distance[square] + 1
                queue.append(other)
    return distance


class Numbered:
    """A graph whose vertices are numbers, which is quicker and smaller, coloured from a start.

    `squares[v]` is the square of vertex v, and `edges[v]` its neighbors. `colour[v]` is 0 or 1,
    by the number of moves from the start, or None if no moves lead there. `alternates` says
    whether every move changes that colour.
    """

    def __init__(self, squares: list[Square], edges: list[list[int]], start: Square) -> None:
        self.squares, self.edges, self.start = squares, edges, squares.index(start)
        self.colour: list[int | None] = [None] * len(squares)
        self.colour[self.start], self.alternates = 0, True
        colour, queue = self.colour, [self.start]
        for vertex in queue:
            opposite = 0 if colour[vertex] else 1
            for other in edges[vertex]:
                if colour[other] is None:
                    colour[other] = opposite
                    queue.append(other)
                elif colour[other] != opposite:
                    self.alternates = False

    @classmethod
    def of_graph(cls, graph: Graph, start: Square) -> Self:
        number = {square: n for n, square in enumerate(graph)}
        return cls(list(graph), [[number[s] for s in graph[square]] for square in graph], start)

    @classmethod
    def of_board(cls, board: Board, start: Square) -> Self:
        """Lay the rows end to end, with a margin, so that a move adds a fixed number."""
        moves = [(r, c) for r, c in board.moves if abs(r) < board.rows and abs(c) < board.cols]
        width = board.cols + max((abs(dc) for _, dc in moves), default=0)
        jumps = sorted(dr * width + dc for dr, dc in moves)
        squares = list(board)
        places = [row * width + col for row, col in squares]
        number = [-1] * (board.rows * width + max(map(abs, jumps), default=0))
        for vertex, place in enumerate(places):
            number[place] = vertex  # a place below 0 comes round into the margin at the end
        edges = [[v for jump in jumps if (v := number[place + jump]) >= 0] for place in places]
        return cls(squares, edges, start)
