def count_queens(side, blocked):
    boards = [[]]
    for row in range(side):
        longer = []
        for queens in boards:
            for col in range(side):
                safe = True
                if [row, col] in blocked:
                    safe = False
                for r in range(row):
                    if queens[r] == col or abs(queens[r] - col) == row - r:
                        safe = False
                if safe:
                    longer.append(queens + [col])
        boards = longer
    return len(boards)
