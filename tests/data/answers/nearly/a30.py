def count_paths(board, path, moves):
    return 1 if moves==0 else sum(count_paths(board,path[-7:]+[s],moves-1) for s in board.neighbors(path[-1]) if s not in path)
