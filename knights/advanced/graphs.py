"""Boards as graphs: each square, with a list of its neighbors."""

from collections.abc import Iterable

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
