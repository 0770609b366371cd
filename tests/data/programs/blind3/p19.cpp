// Data Structures, lab 3
#include <iostream>
#include <set>
#include <vector>
using namespace std;
typedef pair<int, int> pii;

int n, m;
set<pii> used;
vector<pii> ans;

bool dfs(pii cur) {
    ans.push_back(cur);
    used.insert(cur);
    cout << "knight " << ans.size() << " " << cur.first << " " << cur.second << "\n";
    if ((int)ans.size() == n * m) return true;
    for (int a = -2; a <= 2; a++)
        for (int b = -2; b <= 2; b++) {
            if (a * a + b * b != 5) continue;
            pii to(cur.first + a, cur.second + b);
            if (to.first < 0 || to.first >= n || to.second < 0 || to.second >= m) continue;
            if (used.count(to)) continue;
            if (dfs(to)) return true;
        }
    ans.pop_back();
    return false;
}

int main() {
    pii s;
    cin >> n >> m >> s.first >> s.second;
    if (dfs(s)) {
        for (auto &p : ans) cout << "(" << p.first << "," << p.second << ") ";
        cout << endl;
    } else {
        cout << "No solution" << endl;
    }
}
