from knights import Board


def fewest_moves(origin, finish, tall, wide):
    field = Board(tall, wide)
    cost = {origin: 0}
    again = True
    while again:
        again = False
        for spot in field:
            if spot in cost:
                for near in field.neighbors(spot):
                    if near not in cost:
                        cost[near] = cost[spot] + 1
                        again = True
    return cost.get(finish)
