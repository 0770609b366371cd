def room_size(maze, start):
    seen, todo = {f"{start[0]}{start[1]}"}, [start]
    for r, c in todo:
        for a, b in [(r+1,c),(r-1,c),(r,c+1),(r,c-1)]:
            if maze[a][b] != "#" and f"{a}{b}" not in seen: seen.add(f"{a}{b}"); todo.append((a, b))
    return len(seen)
