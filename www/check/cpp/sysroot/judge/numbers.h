// Numbers as on x86-64 with glibc. The other half of this is ../../widths.js.
#pragma once

namespace sw {

// `(v.size(), sw::wide)` is a size of 64 bits. Anything but a size passes through.
inline constexpr struct Wide {} wide;
template <class T> constexpr decltype(auto) operator,(T&& value, Wide) {
  if constexpr (std::is_same_v<std::decay_t<T>, size_t>) return value == size_t(-1) ? -1ull : value + 0ull;
  else return T(std::forward<T>(value));
}

// On x86-64 each argument of printf fills a register, so `printf("%d", v.size())` works.
struct Argument {
  long long integer = 0;
  long double real = 0;
  template <class T> Argument(T value) {
    if constexpr (std::is_floating_point_v<T>) real = value;
    else integer = (long long)value;
  }
};
int print(FILE* file, const char* format, std::initializer_list<Argument> arguments);
int print(char* buffer, size_t size, const char* format, std::initializer_list<Argument> arguments);

}  // namespace sw

template <class... T> int sw_printf(const char* format, T... values) {
  return sw::print(stdout, format, {values...});
}
template <class... T> int sw_fprintf(FILE* file, const char* format, T... values) {
  return sw::print(file, format, {values...});
}
template <class... T> int sw_sprintf(char* buffer, const char* format, T... values) {
  return sw::print(buffer, INT_MAX, format, {values...});
}
template <class... T> int sw_snprintf(char* buffer, size_t size, const char* format, T... values) {
  return sw::print(buffer, size, format, {values...});
}

_LIBCPP_BEGIN_NAMESPACE_STD

using ::sw_fprintf, ::sw_printf, ::sw_snprintf, ::sw_sprintf;

template <class T> constexpr T __gcd(T a, T b) { return b == 0 ? a : std::__gcd<T>(b, a % b); }
template <class T> constexpr T __lg(T number) { return 63 - __builtin_clzll(number); }

_LIBCPP_END_NAMESPACE_STD
