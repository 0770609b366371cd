/* TP 4 : le cavalier d'Euler */
#include <stdio.h>
#define N 6

int echiquier[N + 1][N + 1]; /* cases numerotees de 1 a N */
int di[8] = {2, 1, -1, -2, -2, -1, 1, 2};
int dj[8] = {1, 2, 2, 1, -1, -2, -2, -1};

int permis(int i, int j)
{
    return i >= 1 && i <= N && j >= 1 && j < N && echiquier[i][j] == 0;
}

int issues(int i, int j)
{
    int k, n = 0;
    for (k = 0; k < 8; k++)
        n += permis(i + di[k], j + dj[k]);
    return n;
}

int avancer(int i, int j, int coup)
{
    int k, d;
    echiquier[i][j] = coup;
    printf("knight %d %d %d\n", coup, i, j);
    if (coup == N * N)
        return 1;
    /* les cases avec peu d'issues d'abord */
    for (d = 0; d < 8; d++)
        for (k = 0; k < 8; k++) {
            int u = i + di[k], v = j + dj[k];
            if (permis(u, v) && issues(u, v) == d && avancer(u, v, coup + 1))
                return 1;
        }
    echiquier[i][j] = 0;
    return 0;
}

int main(void)
{
    int i, j;
    if (!avancer(1, 1, 1)) {
        puts("Pas de solution");
        return 0;
    }
    for (i = 1; i <= N; i++) {
        for (j = 1; j <= N; j++)
            printf("%3d", echiquier[i][j]);
        putchar('\n');
    }
    return 0;
}
