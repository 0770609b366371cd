from knights import Board


def after_visit(numbers, landing):
    near = Board(len(numbers), len(numbers[0])).neighbors(landing)
    answer = []
    for i, old_line in enumerate(numbers):
        answer.append([])
        for j, value in enumerate(old_line):
            if (i, j) == landing:
                value = 0
            elif (i, j) in near and value > 1:
                value = value - 1
            answer[i].append(value)
    return answer
