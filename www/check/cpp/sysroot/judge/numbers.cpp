namespace sw {
namespace {

template <class T> void append(std::string& text, const std::string& conversion, T value) {
  size_t at = text.size(), size = std::max(snprintf(nullptr, 0, conversion.c_str(), value), 0);
  text.resize(at + size);
  snprintf(&text[at], size + 1, conversion.c_str(), value);
}

std::string formatted(const char* format, std::initializer_list<Argument> arguments) {
  std::string text;
  auto next = [&, at = arguments.begin()]() mutable { return at == arguments.end() ? Argument(0) : *at++; };
  while (*format) {
    if (*format != '%' || *++format == '%') {
      text += *format++;
      continue;
    }
    std::string conversion = "%";
    bool is_wide = false;
    for (; *format && strchr("-+ #.*0123456789hlLjzt", *format); format++) {
      if (*format == '*') conversion += std::to_string(int(next().integer));
      else if (strchr("lLjzt", *format)) is_wide = true;
      else conversion += *format;
    }
    if (!*format) break;
    char kind = *format++;
    if (strchr("aAeEfFgG", kind)) append(text, conversion + 'L' + kind, next().real);
    else if (is_wide && strchr("diouxX", kind)) append(text, conversion + "ll" + kind, next().integer);
    else append(text, conversion + kind, int(next().integer));
  }
  return text;
}

// glibc's generator: each number is the sum of those 3 and 31 before it.
unsigned lagged[31];
int drawn = -1;

}  // namespace

int print(FILE* file, const char* format, std::initializer_list<Argument> arguments) {
  std::string text = formatted(format, arguments);
  return fwrite(text.data(), 1, text.size(), file);
}

int print(char* buffer, size_t size, const char* format, std::initializer_list<Argument> arguments) {
  return snprintf(buffer, size, "%s", formatted(format, arguments).c_str());
}

}  // namespace sw

extern "C" void srand(unsigned seed) {
  sw::lagged[0] = seed ? seed : 1;
  for (int i = 1; i < 31; i++) sw::lagged[i] = (16807ll * int(sw::lagged[i - 1]) % INT_MAX + INT_MAX) % INT_MAX;
  sw::drawn = 0;
  for (int i = 0; i < 310; i++) rand();
}

extern "C" int rand() {
  if (sw::drawn < 0) srand(1);
  int at = std::exchange(sw::drawn, (sw::drawn + 1) % 31);
  return (sw::lagged[(at + 3) % 31] += sw::lagged[at]) >> 1;
}
