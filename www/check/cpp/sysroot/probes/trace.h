// What ../../instrument.js puts in a solution to trace it.
#pragma once
#include "values.h"

namespace sw {

// What a statement may write, and what may change a variable: see ../../writes.js.
using Writes = unsigned;

struct Reading {
  Value value;
  int identity;
};
using Reader = Reading (*)(const void*);

// `slot` counts the function's variables that are in scope; a global's is -1.
void declare(int slot, const char* name, const void* object, Reader reader, Writes changed_by, bool is_reference);
void step(int line, int slots, Writes writes, bool is_round = false);
// Before a closing brace returns, the variables of inner blocks are gone.
void end_scope(int slots);
void start_trace();

struct Frame : Call {
  // `enclosing` is the function whose variables a lambda can see, or 0.
  Frame(const char* name, int line, int function, int enclosing);
  ~Frame();
  bool is_traced;
};
// The frame's arguments have been declared.
void called();
void returned(int line, const void* object, Value (*read)(const void*));
inline void returned(int line) { returned(line, nullptr, nullptr); }

// In a destructor, where the caller's variables may be gone already.
struct Untraced {
  Untraced();
  ~Untraced();
};

// A struct shares its address with its first member, and an array with its first row.
template <class T> int identity_of(const T* object) {
  static char type;
  using Item = std::remove_cv_t<std::remove_extent_t<T>>;
  if constexpr (std::is_array_v<T>) return sw::identity_of((const Item*)object) * 3;
  else return object ? (unsigned(size_t(object)) + unsigned(size_t(&type)) * 0x9e3779b1u) * 2 + 1 : 0;
}

template <class T, bool is_indexed> Reading reading(const void* address) {
  const T& object = *static_cast<const T*>(address);
  using Pointee = std::remove_cv_t<std::remove_pointer_t<T>>;
  if constexpr (std::is_pointer_v<T> && std::is_object_v<Pointee>) {
    if (!follows_pointers) return {sw::pointee(object, is_indexed), 0};
    if (is_indexed) return {sw::pointee(object, true), sw::identity_of((const Pointee(*)[1])object)};
    return {sw::pointee(object, false), std::is_class_v<Pointee> ? sw::identity_of<Pointee>(object) : 0};
  } else if constexpr (std::is_scalar_v<T> || is_bit<T> || is_iterator<T>) return {sw::value(object), 0};
  else return {sw::value(object), sw::identity_of(std::addressof(object))};
}

template <bool is_indexed = false, class T>
void variable(int slot, const char* name, const T& object, Writes changed_by, bool is_reference = false) {
  using Plain = std::remove_volatile_t<T>;
  if constexpr (is_shown<Plain>) {
    // A number costs less to read than to reason about.
    bool is_always_read = std::is_arithmetic_v<T> || is_bit<T>;
    auto address = (const void*)std::addressof(object);
    declare(slot, name, address, reading<Plain, is_indexed>, is_always_read ? 0 : changed_by, is_reference);
  }
}

template <class T> void returns(int line, const T& object) {
  returned(line, (const void*)std::addressof(object), read<std::remove_volatile_t<T>>);
}

// Hands a returned value on, as it came.
template <class T> T returning(int line, T&& object) {
  sw::returns(line, object);
  return std::forward<T>(object);
}

}  // namespace sw
