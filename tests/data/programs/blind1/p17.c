#include <stdio.h>
#define N 5

int b[N + 1][N + 1];
int mx[8] = {1, 2, 2, 1, -1, -2, -2, -1};
int my[8] = {2, 1, -1, -2, -2, -1, 1, 2};

int jump(int x, int y, int s)
{
    int i;
    b[x][y] = s;
    printf("knight %d %d %d\n", s, x, y);
    if (s == N * N)
        return 1;
    for (i = 0; i < 8; i++) {
        int p = x + mx[i], q = y + my[i];
        if (p >= 1 && p <= N && q >= 1 && q < N && b[p][q] == 0)
            if (jump(p, q, s + 1))
                return 1;
    }
    b[x][y] = 0;
    return 0;
}

int main(void)
{
    int i, j;
    if (!jump(1, 1, 1)) {
        printf("No answer\n");
        return 0;
    }
    for (i = 1; i <= N; i++) {
        for (j = 1; j <= N; j++)
            printf("%3d", b[i][j]);
        printf("\n");
    }
    return 0;
}
