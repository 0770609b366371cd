from knights import Board


def routes(side, start, goal, moves):
    b = Board(side)
    memory = {}

    def go(here, togo):
        if togo == 0:
            return 1 if here == goal else 0
        label = here
        if label not in memory:
            memory[label] = sum([go(nb, togo - 1) for nb in b.neighbors(here)])
        return memory[label]

    return go(start, moves)
