# 기사의 여행 - 힙으로 다음 칸 고르기
import heapq

SIZE = 10
STEPS = list(zip((1, 1, 2, 2, -1, -1, -2, -2), (2, -2, 1, -1, 2, -2, 1, -1)))
pan = [bytearray(SIZE) for _ in range(SIZE)]


def hubo(r, c):
    return [(r + i, c + j) for i, j in STEPS
            if -1 < r + i < SIZE and -1 < c + j < SIZE and pan[r + i][c + j] == 0]


r, c = 0, 9
pan[r][c] = 1
for sunseo in range(2, SIZE * SIZE):
    pq = []
    for nr, nc in hubo(r, c):
        heapq.heappush(pq, (len(hubo(nr, nc)), nr, nc))
    if not pq:
        print("실패")
        break
    _, r, c = heapq.heappop(pq)
    pan[r][c] = sunseo
else:
    print("성공!")

for jul in pan:
    print(list(jul))
