def room_size(maze, start):
    seen = {start}
    for _ in range(len(maze) + len(maze[0])):
        seen |= {s for r, c in seen for s in [(r+1,c),(r-1,c),(r,c+1),(r,c-1)] if maze[s[0]][s[1]] != "#"}
    return len(seen)
