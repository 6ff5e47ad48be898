// Right, but with its own main, global state, debug output and names that the C library has too.
#include <bits/stdc++.h>
#define int long long
using namespace std;

vector<int> children[17];
bitset<1 << 17> seen;
int answer, poll;

void dfs(vector<int>& info, int mask, int sheep, int wolf) {
    if (wolf >= sheep || seen[mask]) return;
    seen[mask] = true;
    poll++;
    answer = max(answer, sheep);
    for (int parent = 0; parent < (int)info.size(); parent++) {
        if (!(mask >> parent & 1)) continue;
        for (int child : children[parent]) {
            if (!(mask >> child & 1)) dfs(info, mask | 1 << child, sheep + 1 - info[child], wolf + info[child]);
        }
    }
}

int solution(vector<int> info, vector<vector<int>> edges) {
    ios::sync_with_stdio(false);
    for (auto& edge : edges) children[edge[0]].push_back(edge[1]);
    dfs(info, 1, 1, 0);
    cout << "calls: " << poll << '\n';
    return answer;
}

void main() {
    cout << solution({0, 0, 0}, {{0, 1}, {0, 2}}) << endl;
}
