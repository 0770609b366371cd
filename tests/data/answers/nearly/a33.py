def count_paths(board, path, moves, memo=None):
    if memo is None: memo={}
    if moves==0: return 1
    k=frozenset(path)
    if k not in memo:
        memo[k]=sum(count_paths(board,path+[s],moves-1,memo) for s in board.neighbors(path[-1]) if s not in path)
    return memo[k]
