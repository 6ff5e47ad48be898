// What ../../instrument.js puts in every solution, so that a crash has a line and a run can be stopped.
#pragma once

namespace sw {

extern volatile int line;
extern int fuel, depth;
void refuel();

// A round of a loop.
inline void round() {
  if (--fuel < 0) refuel();
}

// No search of a legal tree goes this deep, so when the stack overflows, the latest call up to here is
// part of the endless recursion.
constexpr int SUSPECT_DEPTH = 500;
extern int suspect_line;

struct Call {
  int caller = line;
  Call() {
    if (++depth <= SUSPECT_DEPTH) suspect_line = caller;
    round();
  }
  ~Call() { depth--, line = caller; }
};

// A declared array, for as long as it lives. A pointer into it has known bounds.
struct Array {
  const char *begin, *end;
  Array* outer;
  Array(const volatile void* begin, size_t size);
  ~Array();
};

struct Bounds {
  const char *begin, *end;
  bool is_from_new;
};
// Of the declared array that holds this address, or the `new T[n]` that starts at it. Null if neither.
Bounds bounds_of(const volatile void* address);
void check_index(const volatile void* pointer, long long index, size_t stride);

template <class T> T& at(T* pointer, long long index) {
  check_index(pointer, index, sizeof(T));
  return pointer[index];
}

// A vector that grows inside its own range-for leaves the loop reading freed memory.
inline void check_unmoved(const void* before, const void* now) {
  if (before != now) crash("the vector grew inside its own for loop, which now reads freed memory");
}

template <class Int> struct Tree {
  std::vector<Int> info;
  std::vector<std::vector<Int>> edges;
  Tree();
  ~Tree();
};
template <class Int> Tree<Int>::Tree() {
  static int numbers[3 * 256];
  read_tree(numbers);
  const int* edge = numbers + 1 + numbers[0];
  info.assign(numbers + 1, numbers + 1 + numbers[0]);
  for (; edges.size() + 1 < info.size(); edge += 2) edges.emplace_back(edge, edge + 2);
}
template <class Int> Tree<Int>::~Tree() = default;
extern template struct Tree<int>;

}  // namespace sw
