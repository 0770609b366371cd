from knights import Board


def forced_ends(path, rows, cols):
    board = Board(rows, cols)
    knight = path[-1]
    found = []
    for square in board:
        forced = False
        if square not in path:
            doors = 0
            near_knight = False
            for other in board.neighbors(square):
                if other == knight:
                    near_knight = True
                if other not in path:
                    doors += 1
            if doors <= 1:
                if near_knight == False:
                    forced = True
        if forced:
            found.append(square)
    return found
