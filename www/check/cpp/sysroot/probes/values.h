// Writes any C++ value in the format of docs/traces.md. It never runs the solution's own code.
#pragma once

namespace sw {

// One word of a trace: an integer, or the number of a definition.
using Value = int;
constexpr Value NONE = 0, FALSE = 2, TRUE = 4, LEFT_OUT = 6;
enum class Op { Line, Open, Call, Return, Throw, Set, Unset, Print, Text, Number, Opaque, List, Members, Map, Object, More };

// How many items of a container are kept.
extern size_t items;
// False in a second run, after a dangling pointer stopped the first.
extern bool follows_pointers;
extern bool followed_pointer;

Value text(const char* bytes, size_t size);
Value name(const char* word);
Value opaque(const char* word);
Value large(unsigned long long magnitude, bool is_negative);
Value real(double number, bool is_float);
Value bits(const char* type, const void* words, size_t size, Value zero, Value one);

// A definition whose parts are being gathered.
class Parts {
  int start;
  const void* object;
  Parts* outer;

 public:
  explicit Parts(const char* type, const void* object = nullptr);
  ~Parts();
  // Nested too deep, or inside itself.
  bool is_left_out() const;
  void add(Value part);
  void add_field(const char* field, Value value);
  Value define(Op op, int operand);
  Value define_object();
};

// Items of any type, so that the code which walks them is compiled only once.
struct Row {
  const char* first;
  size_t size, stride;
  Value (*read)(const void*);
  // Whether equal bytes mean equal values.
  bool is_plain;
};
Value list(const char* type, Row row);

template <class T> Value value(const T& object);
template <class T> Value read(const void* object) { return sw::value(*static_cast<const T*>(object)); }

template <class T> Value row(const char* type, const T* first, size_t size) {
  return list(type, {(const char*)first, size, sizeof(T), read<T>, std::is_trivially_copyable_v<T>});
}

template <class It> Value walk(Op op, const char* type, It item, size_t size) {
  Parts parts(type);
  if (parts.is_left_out()) return LEFT_OUT;
  parts.add(size);
  size_t kept = size < items ? size : items;
  for (size_t left = kept; left--; ++item) parts.add(sw::value(*item));
  return parts.define(op, kept);
}

template <class It> Value entries(const char* type, It entry, size_t size) {
  Parts parts(type);
  if (parts.is_left_out()) return LEFT_OUT;
  parts.add(size);
  size_t kept = size < items ? size : items;
  for (size_t left = kept; left--; ++entry) parts.add(sw::value(entry->first)), parts.add(sw::value(entry->second));
  return parts.define(Op::Map, kept);
}

template <class... T> Value together(const char* type, const T&... members) {
  Parts parts(type);
  if (parts.is_left_out()) return LEFT_OUT;
  parts.add(sizeof...(T));
  (parts.add(sw::value(members)), ...);
  return parts.define(Op::List, sizeof...(T));
}

// The container inside a stack or a queue is protected.
template <class Adapter> const auto& inside(const Adapter& adapter) {
  struct Heir : Adapter {
    static auto member() { return &Heir::c; }
  };
  return adapter.*Heir::member();
}

// One overload of `known` for each type of the library.
#define SW_KNOWN(type, how) \
  template <class... T> Value known(const std::type<T...>& it, const char* label = #type) { return how; }
SW_KNOWN(vector, sw::row(label, it.data(), it.size()))
SW_KNOWN(initializer_list, sw::row(label, it.begin(), it.size()))
SW_KNOWN(deque, sw::walk(Op::List, label, it.begin(), it.size()))
SW_KNOWN(list, sw::walk(Op::List, label, it.begin(), it.size()))
SW_KNOWN(set, sw::walk(Op::Members, label, it.begin(), it.size()))
SW_KNOWN(multiset, sw::walk(Op::Members, label, it.begin(), it.size()))
SW_KNOWN(unordered_set, sw::walk(Op::Members, label, it.sw_begin(), it.size()))
SW_KNOWN(map, sw::entries(label, it.begin(), it.size()))
SW_KNOWN(multimap, sw::entries(label, it.begin(), it.size()))
SW_KNOWN(unordered_map, sw::entries(label, it.sw_begin(), it.size()))
SW_KNOWN(queue, sw::walk(Op::List, label, sw::inside(it).begin(), it.size()))
SW_KNOWN(stack, sw::walk(Op::List, label, sw::inside(it).begin(), it.size()))
SW_KNOWN(priority_queue, sw::walk(Op::List, label, sw::inside(it).begin(), it.size()))
SW_KNOWN(pair, sw::together(label, it.first, it.second))
SW_KNOWN(tuple, std::apply([=](auto&... members) { return sw::together(label, members...); }, it))
SW_KNOWN(optional, it ? sw::value(*it) : NONE)
SW_KNOWN(unique_ptr, sw::value(it.get()))
SW_KNOWN(shared_ptr, sw::value(it.get()))
#undef SW_KNOWN
template <class T, size_t N> Value known(const std::array<T, N>& it) { return sw::row("array", it.data(), N); }
template <size_t N> Value known(const std::bitset<N>& it) { return bits("bitset", &it, N, 1, 3); }
inline Value known(const std::string& it) { return text(it.data(), it.size()); }
inline Value known(const std::string_view& it) { return text(it.data(), it.size()); }
// libc++ keeps the address of its words first.
inline Value known(const std::vector<bool>& it) { return bits("vector", *(void* const*)&it, it.size(), FALSE, TRUE); }

template <class T, class = void> constexpr bool is_known = false;
template <class T> constexpr bool is_known<T, decltype(void(sw::known(std::declval<const T&>())))> = std::is_class_v<T>;
// instrument.js gives each of the solution's structs `sw_type` and `sw_fields`.
template <class T, class = void> constexpr bool is_own = false;
template <class T> constexpr bool is_own<T, decltype(void(&T::sw_fields))> = true;
template <class T, class = void> constexpr bool is_iterator = false;
template <class T> constexpr bool is_iterator<T, std::void_t<typename T::iterator_category>> = true;
template <class T> constexpr bool is_bit = std::is_same_v<T, std::vector<bool>::reference> ||
                                           std::is_same_v<T, decltype(*std::vector<bool>().cbegin())>;
// Not functions, lambdas or streams.
template <class T> constexpr bool is_shown =
    !std::is_class_v<T> ? !std::is_function_v<std::remove_pointer_t<T>> : is_own<T> || is_known<T> || is_iterator<T> || is_bit<T>;

// `is_indexed` says that the solution uses it as an array.
template <class T> Value pointee(const T* pointer, bool is_indexed) {
  if (!pointer) return NONE;
  if (!follows_pointers) return opaque("<pointer>");
  followed_pointer = true;
  Bounds bounds = bounds_of(pointer);
  bool is_array = bounds.is_from_new && !std::is_class_v<T>;
  if (bounds.begin && (is_indexed || is_array)) return sw::row("array", pointer, (bounds.end - (const char*)pointer) / sizeof(T));
  return is_indexed || !std::is_class_v<T> ? opaque("<pointer>") : sw::value(*pointer);
}

template <class T> Value value(const T& object) {
  if constexpr (std::is_same_v<T, bool> || is_bit<T>) return object ? TRUE : FALSE;
  // A char that cannot be printed is being used as a small number.
  else if constexpr (std::is_same_v<T, char>) return object >= ' ' ? text(&object, 1) : object * 2 + 1;
  else if constexpr (std::is_enum_v<T>) return sw::value(static_cast<long long>(object));
  else if constexpr (std::is_floating_point_v<T>) return real(object, sizeof(T) == 4);
  else if constexpr (std::is_integral_v<T> && sizeof(T) <= 8) {
    if (object < 0) return object >= -(1ll << 30) ? object * 2 + 1 : large(-1ull * object, true);
    return object < 1 << 30 ? object * 2 + 1 : large(object, false);
  } else if constexpr (std::is_array_v<T>) return sw::row("array", object, std::extent_v<T>);
  else if constexpr (std::is_null_pointer_v<T>) return NONE;
  else if constexpr (std::is_pointer_v<T> && std::is_object_v<std::remove_pointer_t<T>>) return sw::pointee(object, false);
  else if constexpr (is_own<T>) {
    Parts parts(T::sw_type(), std::addressof(object));
    if (parts.is_left_out()) return LEFT_OUT;
    object.sw_fields(parts);
    return parts.define_object();
  } else if constexpr (is_known<T>) return sw::known(object);
  else return opaque(is_iterator<T> ? "<iterator>" : "<object>");
}

}  // namespace sw
