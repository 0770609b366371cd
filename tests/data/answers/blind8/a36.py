def spare_edges(board, group):
    touched = []
    balance = 0
    for member in group:
        balance -= 2
        for nb in board.neighbors(member):
            if touched.count(nb) < 2:
                touched.append(nb)
                balance += 1
    return balance
