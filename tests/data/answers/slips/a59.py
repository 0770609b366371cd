def count_queens(side, blocked):
    answers = []

    def place(queens):
        row = len(queens)
        if row == side:
            answers.append(queens)
            return
        for col in range(side):
            if all(c != col and abs(c - col) != row - r for r, c in queens):
                place(queens + [(row, col)])

    place([])
    bad = 0
    for queens in answers:
        for square in blocked:
            if square in queens:
                bad += 1
    return len(answers) - bad
