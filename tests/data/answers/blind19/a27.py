from knights import Board

def rules_out(rows, cols, removed):
    if removed == []:
        return False
    b = Board(rows, cols)
    done = set(removed)
    gone = len(done)
    parts = 0
    for s in b:
        if s not in done:
            parts = parts + 1
            done.add(s)
            pile = [s]
            while pile != []:
                x = pile.pop()
                for y in b.neighbors(x):
                    if y not in done:
                        done.add(y)
                        pile.append(y)
    return parts > gone
