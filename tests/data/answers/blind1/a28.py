def reverse_head(path, pivot):
    todo = list(path)
    pile = []
    while todo[0] != pivot:
        pile.insert(0, todo.pop(0))
    pile.extend(todo)
    return pile
