// Writes the globals and every variable of every frame as JSON before each statement, into a buffer
// that it then throws away. See plain-tracer-cpp.js.
namespace plain {

char json[1 << 23];
char* written;
long long bytes;
int steps;

template <class T> void put(const T& value);
void put(const char* text) {
  while (*text) *written++ = *text++;
}
template <class... T> void put(const std::tuple<T...>& members) {
  put("[");
  std::apply([](auto&... member) { ((put(member), put(",")), ...); }, members);
  written[-1] = ']';
}
template <class T> void put(const T& value) {
  if constexpr (std::is_same_v<T, bool> || sw::is_bit<T>) put(value ? "true" : "false");
  else if constexpr (std::is_integral_v<T>) {
    if (value > 9) put<T>(value / 10);
    *written++ = '0' + value % 10;
  } else {
    put("[");
    for (const auto& item : value) put(item), put(",");
    if (written[-1] == ',') written--;
    put("]");
  }
}

struct Variable {
  const char* name;
  const void* object;
  void (*write)(const void*);
  Variable() {}
  template <class T> Variable(const char* name, const T& object)
      : name(name), object(&object), write([](const void* object) { put(*(const T*)object); }) {}
} globals[16];
int global_count;

struct Frame* innermost;
struct Frame {
  Variable variables[16];
  int count = 0;
  Frame* caller = std::exchange(innermost, this);
  ~Frame() { innermost = caller; }
};

void put_all(const Variable* variables, int count) {
  put("{");
  for (; count--; variables++)
    put("\""), put(variables->name), put("\":"), variables->write(variables->object), put(count ? "," : "");
  put("}");
}

void step(int line, int count) {
  innermost->count = count;
  written = json;
  put("{\"line\":"), put(line), put(",\"frames\":["), put_all(globals, global_count);
  for (Frame* frame = innermost; frame; frame = frame->caller) put(","), put_all(frame->variables, frame->count);
  put("]}\n");
  bytes += written - json;
  if (++steps < STEPS) return;
  printf("%d %lld", steps, json[0] ? bytes : 0);
  exit(0);
}

}  // namespace plain
