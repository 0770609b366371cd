// A knight's tour by backtracking. Run it with: cc tour.c -o tour && ./tour

#include <stdbool.h>
#include <stdio.h>

#define N 8
const int MOVE_X[8] = {2, 1, -1, -2, -2, -1, 1, 2};
const int MOVE_Y[8] = {1, 2, 2, 1, -1, -2, -2, -1};
int grid[N][N];  // -1 means empty

bool is_free(int x, int y) {
    return 0 <= x && x < N && 0 <= y && y < N && grid[x][y] == -1;
}

bool solve(int x, int y, int step) {
    if (step == N * N) {  // every square has its step
        return true;
    }
    for (int k = 0; k < 8; k++) {
        int next_x = x + MOVE_X[k];
        int next_y = y + MOVE_Y[k];
        if (is_free(next_x, next_y)) {
            grid[next_x][next_y] = step;  // place
            if (solve(next_x, next_y, step + 1)) {  // go on
                return true;
            }
            grid[next_x][next_y] = -1;  // undo
        }
    }
    return false;
}

int main(void) {
    for (int x = 0; x < N; x++) {
        for (int y = 0; y < N; y++) {
            grid[x][y] = -1;
        }
    }
    grid[0][0] = 0;  // the start
    if (solve(0, 0, 1)) {
        for (int x = 0; x < N; x++) {
            for (int y = 0; y < N; y++) {
                printf("%3d", grid[x][y]);
            }
            printf("\n");
        }
    } else {
        printf("There is no tour.\n");
    }
    return 0;
}
