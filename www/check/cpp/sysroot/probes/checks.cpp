#include <cstdarg>

namespace sw {

volatile int line;
int fuel, depth, suspect_line;
template struct Tree<int>;

void refuel() {
  fuel = 500;
  tick();
}

SW_EXPORT(currentLine) int current_line() { return line; }
SW_EXPORT(recursionLine) int recursion_line() { return suspect_line; }
SW_EXPORT(depth) int current_depth() { return depth; }

namespace {

Array* innermost;

// Stands before each block from `new T[n]`.
struct alignas(16) Header {
  size_t size, seal;
};
size_t seal_of(const volatile void* block) { return size_t(block) ^ 0x5eed1e55; }

Header* header_of(const volatile void* block) {
  size_t address = size_t(block);
  if (address < sizeof(Header) || address % 16 || address >> 16 >= __builtin_wasm_memory_size(0)) return nullptr;
  Header* header = (Header*)block - 1;
  return header->seal == seal_of(block) ? header : nullptr;
}

[[noreturn]] void crash_outside(long long index, const char* array, int line = 0) {
  static char message[300];
  snprintf(message, sizeof message, "index %lld is out of bounds for %s", index, array);
  crash(message, line);
}

// Unbuffered, so that what a case printed is not lost in its crash.
__attribute__((constructor(101))) void unbuffer() { setvbuf(stdout, nullptr, _IONBF, 0); }

}  // namespace

Array::Array(const volatile void* first, size_t size)
    : begin((const char*)first), end(begin + size), outer(std::exchange(innermost, this)) {}
Array::~Array() { innermost = outer; }

Bounds bounds_of(const volatile void* address) {
  auto at = (const char*)address;
  for (Array* array = innermost; array; array = array->outer)
    if (array->begin <= at && at < array->end) return {array->begin, array->end, false};
  if (Header* header = header_of(at)) return {at, at + header->size, true};
  return {};
}

void check_index(const volatile void* pointer, long long index, size_t stride) {
  if (!pointer) crash("a null pointer was used");
  auto [begin, end, is_from_new] = bounds_of(pointer);
  // The start of one array may be the end of another, and `end[-1]` is sound.
  if (!begin || (index < 0 && pointer == begin && !is_from_new)) return;
  long long offset = (const char*)pointer - begin + index * stride;
  if (0 <= offset && offset < end - begin) return;
  crash_outside(index, ("an array of " + std::to_string((end - begin) / stride)).c_str());
}

// What Clang's -fsanitize passes to its handlers.
struct Place {
  const char* file;
  int line, column;
};
struct Type {
  unsigned short kind, width_and_sign;
  char name[1];
};
struct Subscript {
  Place place;
  Type *array, *index;
};

extern "C" {
void __ubsan_handle_out_of_bounds_abort(Subscript* subscript, long index) {
  // An index wider than a pointer comes by its address.
  bool is_wide = subscript->index->width_and_sign >> 1 > 5;
  crash_outside(is_wide ? *(long long*)index : index, subscript->array->name, subscript->place.line);
}
void __ubsan_handle_type_mismatch_v1_abort(Place* place, long) { crash("a null pointer was used", place->line); }
void __ubsan_handle_divrem_overflow_abort(Place* place, long, long) { crash("division by zero", place->line); }
void __ubsan_handle_missing_return(Place*) { crash("the function ended without returning a value"); }

void abort() { crash("abort() was called"); }
void __assert_fail(const char* condition, const char*, int line, const char*) {
  crash((std::string("assertion failed: ") + condition).c_str(), line);
}
}

}  // namespace sw

// Both a failed check in libc++ and an exception that it would have thrown.
void std::__libcpp_verbose_abort(const char* format, ...) noexcept {
  static char message[1000];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(message, sizeof message, format, arguments);
  sw::crash(message);
}

void* operator new(size_t size) {
  void* block = malloc(size);
  if (!block) sw::out_of_memory();
  return block;
}

void* operator new[](size_t size) {
  if (size > INT_MAX) sw::out_of_memory();
  auto header = static_cast<sw::Header*>(operator new(sizeof(sw::Header) + size));
  *header = {size, sw::seal_of(header + 1)};
  return header + 1;
}

// Every form of `delete` ends here, so the wrong form is forgiven, as it is at the judge.
void operator delete(void* block) noexcept {
  sw::Header* header = sw::header_of(block);
  if (header) const_cast<volatile size_t&>(header->seal) = 0;
  free(header ? header : block);
}
