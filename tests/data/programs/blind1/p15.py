# no recursion, I use my own stack
N = 5
dr = [-2, -1, 1, 2, 2, 1, -1, -2]
dc = [1, 2, 2, 1, -1, -2, -2, -1]
cells = [0] * (N * N)
stack = [[4, 0, 0]]  # row, col, next direction
cells[4 * N + 0] = 1

while len(stack) > 0 and len(stack) < N * N - 1:
    top = stack[-1]
    if top[2] == 8:
        cells[top[0] * N + top[1]] = 0
        stack.pop()
        continue
    r = top[0] + dr[top[2]]
    c = top[1] + dc[top[2]]
    top[2] += 1
    if -1 < r < N and -1 < c < N and cells[r * N + c] == 0:
        stack.append([r, c, 0])
        cells[r * N + c] = len(stack)

if stack:
    print("Tour found")
    for i in range(0, N * N, N):
        print(cells[i:i + N])
else:
    print("No tour")
