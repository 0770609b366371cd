#include <iostream>
#include <iomanip>
#include <vector>
using namespace std;

const int SZ = 5;
vector<pair<int, int>> hops = {{-2, 1}, {-1, 2}, {1, 2}, {2, 1},
                               {2, -1}, {1, -1}, {-1, -2}, {-2, -1}};

bool dfs(vector<vector<int>> &g, int r, int c, int cnt) {
    g[r][c] = cnt;
    cout << "knight " << cnt << " " << r << " " << c << "\n";
    if (cnt == SZ * SZ) return true;
    for (auto h : hops) {
        int nr = r + h.first, nc = c + h.second;
        if (nr < 0 || nr >= SZ || nc < 0 || nc >= SZ) continue;
        if (g[nr][nc] == 0 && dfs(g, nr, nc, cnt + 1)) return true;
    }
    g[r][c] = 0;
    return false;
}

int main() {
    vector<vector<int>> g(SZ, vector<int>(SZ, 0));
    if (dfs(g, 2, 2, 1)) {
        for (auto &row : g) {
            for (int v : row) cout << setw(3) << v;
            cout << endl;
        }
    } else {
        cout << "Cannot finish" << endl;
    }
}
