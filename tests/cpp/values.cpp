// Every kind of variable and statement. A comment at the end of a line says what shows before its line runs.
#include <bits/stdc++.h>
#define REP(i, n) for (int i = 0; i < (n); i++)
using namespace std;

typedef struct { char tag; } Base;
class Node : public Base {
    int id;
  public:
    Node* next = nullptr;
    Node(int id) : Base{'n'}, id(id) {}
    ~Node() { id = twice(id); }
    int twice(int x) const { return 2 * x; }
    void link(Node* other) {
        next = other;
        return; // this = Node{tag:n,id:1,next:Node{tag:n,id:2,next:none}}
    }
};
enum Animal { SHEEP, WOLF };
int memo[1 << 17], grid[2][2];
long 양 = 1L << 40;

template <class T> T doubled(T x) { return x + x; }
pair<int, int> both(int x) { return {x, x}; }
unique_ptr<int> boxed() { auto box = make_unique<int>(1); return box; }
void mark(bool seen[], vector<int>& path, int& count) {
    seen[1] = true, path.push_back(7), count++;
    return; // seen = array[false,true,false]
}

int solution(vector<int> info, vector<vector<int>> edges) {
    memset(memo, -1, sizeof memo);
    int& entry = memo[70000];
    entry = 5;
    grid[1][0] = doubled(2); // memo = array[131072 of -1, 70000:5]
    bool seen[3] = {}; // grid = array[array[0,0],array[4,0]]
    vector<int> path; // 양 = 1099511627776
    const auto& view = path;
    int count = 0, n = 2;
    mark(seen, path, count);
    int sized[n]; // view = vector[7]
    sized[1] = both(3).first + *boxed(); // count = 1
    Node first(1), second(2); // sized = array[0,4]
    first.link(&second);
    second.next = &first;
    map<string, set<int>> named; // first = Node{tag:n,id:1,next:Node{tag:n,id:2,next:…}}
    if (named["늑대"].empty()) named.begin()->second = {2, 1};
    queue<tuple<int, double, bool>> waiting; // named = map[늑대:set[1,2]]
    waiting.emplace(1, 0.5, true);
    priority_queue<int> heap; // waiting = queue[tuple[1,0.5,true]]
    REP(i, 3) heap.push(i);
    bitset<3> flags(1); // heap = priority_queue[2,0,1]
    auto flip = [&](int bit) { return flags.flip(bit).count(); };
    flip(2);
    function<void(int)> add = [&](int left) { // flags = bitset[1,0,1]
        if (!left) return;
        count += left;
        add(left - 1);
    };
    add(2);
    auto sum = [&](auto&& self, int left) -> int { // count = 4
        if (left == 0) return 0;
        return left + self(self, left - 1);
    };
    for (auto& [key, members] : named) {
        int count = sum(sum, 2);
        if (count) continue; // count = 3
    }
    switch (Animal animal = WOLF; animal) { // count = 4
    case SHEEP:
        int unused;
        break;
    default:
        do n--;
        while (n > 0);
    }
again:
    if (++n < 2) goto again;
    else if (auto it = find(path.begin(), path.end(), 7); it != path.end()) *it = 8;
    cout << "양 " << n << endl; // path = vector[8]
    vector<vector<int>> rows = {{1}};
    vector<pair<int, int>> pairs = {{1, 1}};
    for (auto& row : rows)
        for (int& cell : row) cell++;
    for (auto& [left, right] : pairs) right++; // rows = vector[vector[2]]
    n = 0; // pairs = vector[pair[1,2]]
    Node* dangling = reinterpret_cast<Node*>(info.size() == 2 ? 0x7ffffff0 : 0);
    return count + (dangling == &first);
}
