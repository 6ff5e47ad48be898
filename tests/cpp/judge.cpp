// Prints what WebAssembly or libc++ would get differently. It must print the same with g++.
#include <bits/stdc++.h>
#define EACH(x, xs) for (auto& x : xs)
using namespace std;

unsigned long digest;
void mix(long value) { digest = digest * 1000003 + value; }
void show(const char* what) { printf("%s %lu\n", what, exchange(digest, 0)); }

template <size_t N> int bitsIn(bitset<N>) { return N; }

void widths() {
    long big = 1L << 40;
    unsigned long int all = -1;
    size_t key = (size_t)1 << 35;
    vector<int> none, three(3);
    long long last = none.size() - 1;
    string word = "sheep";
    size_t at = word.find('w');
    cout << big << ' ' << all << ' ' << key << ' ' << last << ' ' << none.size() - 1 << ' ' << sizeof(long) << ' '
         << LONG_MAX << ' ' << (at == string::npos) << (at == -1) << ' ' << (three.size() << 33) << ' '
         << max(three.size(), key) << ' ' << -1 % three.size() << ' ' << bitset<50>(big).to_ulong() << ' '
         << stol("12345678901") << ' ' << __builtin_popcountl(all) << ' ' << __builtin_clzl(1) << ' '
         << bitsIn(bitset<3>()) << __gcd(-12, 18) << ' ' << __lg(big) << ' ' << (long)((__int128)big * big >> 60) << ' ' << 1.0L / 4 << '\n';
    printf("%d %s %ld %zu %5.2f %c %% %*d %lld\n", three.size(), "늑대", big, key, 0.5, 'x', 3, 7, last);
    int n = 4, zeroes[n] = {0}, narrowed{three.size()};
    stringstream text;
    text << setw(4) << zeroes[3] + narrowed << rand() << ' ';
    srand(7);
    cout << text.str() << rand() << '\n';
}

void hashTables() {
    for (int round = 0; round < 60; round++) {
        unordered_set<int> numbers;
        unordered_map<string, long> words;
        if (round % 3 == 1) numbers.reserve(rand() % 40);
        if (round % 5 == 2) numbers = {3, 40, 17, -5};
        for (int left = round * round / 4; left--;) {
            int number = rand() % 600 - 100, action = rand() % 40;
            string word = string(number & 15, 'w') + to_string(number);
            if (action < 8) numbers.erase(number), words.erase(word);
            else if (action == 8) numbers = unordered_set<int>(numbers);
            else if (action == 9) numbers = unordered_set<int>(numbers.begin(), numbers.end());
            else if (action == 10 && left % 16 == 0) numbers.clear();
            else numbers.insert(number), words[word] += number;
        }
        EACH(number, numbers) mix(number);
        for (auto [word, sum] : words) mix(sum);
        mix(numbers.bucket_count());
    }
    show("hash tables");
}

struct Item {
    int rank, id;
    bool operator<(const Item& other) const { return rank < other.rank; }
};

void ties() {
    for (int size = 0; size < 120; size++) {
        vector<Item> items;
        for (int id = 0; id < size; id++) items.push_back({rand() % (1 + size % 7), id});
        priority_queue<Item> heap(items.begin(), items.end());
        EACH(item, items) {
            heap.push(item);
            if (rand() % 2) mix(heap.top().id), heap.pop();
        }
        for (; !heap.empty(); heap.pop()) mix(heap.top().id);
        sort(items.begin(), items.end());
        EACH(item, items) mix(item.id);
    }
    show("ties");
}

int solution(vector<int> info, vector<vector<int>> edges) {
    widths();
    hashTables();
    ties();
    return 0;
}

int main() {
    try {
        solution({0}, {});
    } catch (...) {
    }
}
