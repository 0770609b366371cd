def room_size(maze, start):
    kanguo = set(start)

    def zou(p):
        h, l = p
        for q in [(h, l + 1), (h + 1, l), (h, l - 1), (h - 1, l)]:
            if maze[q[0]][q[1]] != "#" and q not in kanguo:
                kanguo.add(q)
                zou(q)

    zou(start)
    return len(kanguo)
