// Shared by values.cpp and trace.cpp. The tracer never allocates, so the solution's heap is the same
// whether it is traced or not.
#pragma once

namespace sw {

// Room for one record in the trace. Nothing of it counts until `commit`.
int* reserve(int words);
void commit(int words);
constexpr int head(Op op, int operand) { return int(op) | operand << 4; }

// Writes the code points of UTF-8 text, and says how many.
int decode(const char* bytes, size_t size, int* points);
// Forgets the definitions that a crash left half gathered.
void abandon_parts();

}  // namespace sw
