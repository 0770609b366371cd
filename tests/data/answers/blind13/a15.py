from knights import KNIGHT

def find_tour(rows, cols, start):
    def go(sofar):
        if len(sofar) == rows * cols:
            return sofar
        r, c = sofar[-1]
        for dr, dc in KNIGHT:
            nxt = (r+dr, c+dc)
            if 0 <= nxt[0] < rows and 0 <= nxt[1] < cols and nxt not in sofar:
                longer = sofar
                longer.append(nxt)
                answer = go(longer)
                if answer != None:
                    return answer
        return None
    return go([start])
