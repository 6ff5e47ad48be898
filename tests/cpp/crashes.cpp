// The number of nodes picks the crash. Its line ends with that number, the cause and the message.
#include <cassert>
#include <cstdio>
#include <cstdlib>
#include <algorithm>
#include <queue>
#include <unordered_set>
#include <vector>
using namespace std;

struct Node { Node* child[2]; int sheep; };
struct Zero { size_t operator()(int) const { return 0; } };
int table[4][4], visit[3], y1, calls[17][1 << 17];

int one() { return 1; }
int best(int sheep) {
    if (sheep > 100) return sheep;
} // 4 exception without returning a value
void walk(int node) {
    one();
    walk(1 - node); // 5 recursion
}
void mark(bool seen[], int node) {
    seen[node] = true; // 6 exception index 6 is out of bounds for an array of 6
}
void fat(int depth) {
    volatile int room[50000];
    room[depth] = depth;
    fat(depth + 1); // 17 recursion
}

int solution(vector<int> info, vector<vector<int>> edges) {
    int n = info.size();
    bool seen[6];
    int* fresh = new int[7];
    Node leaf = {};
    queue<int> waiting;
    fill(&table[0][0], &table[4][0], y1);
    printf("before\n");
    switch (n) {
    case 2: return one() + info[n]; // 2 exception vector.. index out of bounds
    case 3: return visit[n]; // 3 exception index 3 is out of bounds for 'int.3.'
    case 4: return best(n);
    case 5: walk(0);
    case 6: mark(seen, n);
    case 7: return fresh[n]; // 7 exception index 7 is out of bounds for an array of 7
    case 8: return leaf.child[0]->sheep; // 8 exception null pointer
    case 9: for (;;) edges.emplace_back(10000000); // 9 memory
    case 10: return info.at(n); // 10 exception std::out_of_range
    case 11: return n / (n - 11); // 11 exception division by zero
    case 12: return waiting.front(); // 12 exception empty
    case 13: for (int node : info) info.push_back(node); // 13 exception grew inside its own for loop
    case 14: exit(0); // 14 exit
    case 15: assert(n < 15); // 15 exception assertion failed: n < 15
    case 16: return *unordered_set<int, Zero>{1, 2}.begin(); // 16 unsupported order
    case 17: fat(0);
    case 18: while (n) n = 18;
    }
    return ++calls[16][n];
}
