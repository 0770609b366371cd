def end_at(path, rows, cols, goal):
    n = len(path)
    if path[n - 1] == goal:
        return path
    queue = [list(path)]
    seen = {tuple(path)}
    head = 0
    while head < len(queue):
        cur = queue[head]
        head += 1
        i = 0
        while i < n - 2:
            dr = abs(cur[i][0] - cur[n - 1][0])
            dc = abs(cur[i][1] - cur[n - 1][1])
            if dr * dc == 2:
                nxt = cur[0:i + 1]
                j = n - 1
                while j > i:
                    nxt.append(cur[j])
                    j -= 1
                if nxt[n - 1] == goal:
                    return nxt
                key = tuple(nxt)
                if key not in seen:
                    seen.add(key)
                    queue.append(nxt)
            i += 1
    return None
