// Precompiled, and read before every solution. Larger and rarer headers are added on demand (names.js).
#include "judge/ordering.h"

#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <functional>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <set>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#include "judge/numbers.h"
#include "probes/checks.h"
#include "probes/trace.h"

// Never called: what it uses is instantiated once, here, and not again for each solution.
inline void sw_instantiate(std::vector<int> row, std::vector<std::vector<int>> rows, std::vector<bool> flags) {
  rows.assign(2, std::vector<int>(row.size(), 0));
  rows.resize(3);
  rows.push_back(row);
  rows = std::vector<std::vector<int>>(rows);
  row = rows[0];
  row.push_back(rows[0][0]);
  row.insert(row.end(), row.begin(), row.end());
  row.erase(std::find(row.begin(), row.end(), 0));
  flags = std::vector<bool>(row.size(), flags[0]);
}
