#include <charconv>

#include "tracer.h"

namespace sw {

size_t items;
bool follows_pointers, followed_pointer;

namespace {

constexpr int MAX_NESTING = 8;
constexpr size_t MAX_TEXT = 1000;

// The parts of the definitions under way, innermost last.
int gathered[1 << 15];
int gathered_count;
Parts* innermost;

// Recent definitions, by a hash of their words. One that has been pushed out is written again.
struct Known {
  unsigned long long hash;
  Value value;
} recent[1 << 16];
int definitions = 4;

Value define(int first, const int* words, int count) {
  unsigned long long hash = first;
  for (int i = 0; i <= count; i++) {
    hash = (hash ^ hash >> 29) * 0x9e3779b97f4a7c15 + (i < count ? unsigned(words[i]) : 0);
  }
  Known& known = recent[hash >> 48];
  if (known.hash == hash && known.value) return known.value;
  int* record = reserve(1 + count);
  record[0] = first;
  std::copy_n(words, count, record + 1);
  commit(1 + count);
  known = {hash, 2 * definitions++};
  return known.value;
}

Value define_text(Op op, const char* bytes, size_t size) {
  static int points[MAX_TEXT + 1];
  int count = decode(bytes, std::min(size, MAX_TEXT), points);
  if (size > MAX_TEXT) points[count++] = U'…';
  return define(head(op, count), points, count);
}

bool same_bytes(const char* a, const char* b, size_t size) {
  for (; size >= 8; a += 8, b += 8, size -= 8)
    if (__builtin_memcmp(a, b, 8)) return false;
  for (; size; size--)
    if (*a++ != *b++) return false;
  return true;
}

// A long sequence is written as the entries that differ from its usual one, if those are few.
// `next_unlike(fill, from)` is the first index from there on whose entry is not the one at `fill`.
template <class At, class NextUnlike> Value sequence(const char* type, size_t size, At at, NextUnlike next_unlike) {
  if (size > items) {
    // A memo's late entries are the least likely to have been written.
    for (size_t fill : {size - 1, size - 2}) {
      Parts parts(type);
      if (parts.is_left_out()) return LEFT_OUT;
      parts.add(size);
      parts.add(at(fill));
      int count_at = gathered_count;
      parts.add(0);
      size_t count = 0;
      for (size_t index = next_unlike(fill, 0); index < size && count <= size / 2; index = next_unlike(fill, index + 1))
        if (count++ < items) parts.add(index), parts.add(at(index));
      gathered[count_at] = count;
      if (count <= size / 2) return parts.define(Op::More, std::min(count, items) + 1);
    }
  }
  Parts parts(type);
  if (parts.is_left_out()) return LEFT_OUT;
  parts.add(size);
  size_t kept = std::min(size, items);
  for (size_t index = 0; index < kept; index++) parts.add(at(index));
  return parts.define(Op::List, kept);
}

}  // namespace

int decode(const char* bytes, size_t size, int* points) {
  int count = 0;
  for (const char* end = bytes + size; bytes < end;) {
    int point = *bytes++ & 0xff;
    if (point >= 0x80) {
      int missing = __builtin_clz(~(point << 24)) - 1;
      bool is_sound = missing > 0 && missing < 4;
      for (point &= 0x3f >> missing; missing > 0 && bytes < end && (*bytes & 0xc0) == 0x80; missing--)
        point = point << 6 | (*bytes++ & 0x3f);
      if (!is_sound || missing || point > 0x10ffff || point >> 11 == 0x1b) point = 0xfffd;
    }
    points[count++] = point;
  }
  return count;
}

Value text(const char* bytes, size_t size) { return define_text(Op::Text, bytes, size); }
Value opaque(const char* word) { return define_text(Op::Opaque, word, strlen(word)); }

// Names are string literals, so an address tells them apart.
Value name(const char* word) {
  static std::pair<const char*, Value> names[1024];
  auto& known = names[size_t(word) % 1024];
  if (known.first != word) known = {word, text(word, strlen(word))};
  return known.second;
}

Value large(unsigned long long magnitude, bool is_negative) {
  char digits[24] = "-";
  return define_text(Op::Number, digits, std::to_chars(digits + is_negative, std::end(digits), magnitude).ptr - digits);
}

Value real(double number, bool is_float) {
  char digits[32];
  return define_text(Op::Number, digits, snprintf(digits, sizeof digits, "%.*g", is_float ? 7 : 15, number));
}

Parts::Parts(const char* type, const void* object) : start(gathered_count), object(object), outer(innermost) {
  innermost = this;
  add(name(type));
}

Parts::~Parts() { gathered_count = start, innermost = outer; }

void abandon_parts() { gathered_count = 0, innermost = nullptr; }

bool Parts::is_left_out() const {
  int nesting = 1;
  for (Parts* around = outer; around; around = around->outer, nesting++)
    if (object && around->object == object && gathered[around->start] == gathered[start]) return true;
  return nesting > MAX_NESTING;
}

void Parts::add(Value part) {
  if (gathered_count == std::size(gathered)) cut();
  gathered[gathered_count++] = part;
}

void Parts::add_field(const char* field, Value value) { add(name(field)), add(value); }

Value Parts::define(Op op, int operand) {
  round();
  return sw::define(head(op, operand), gathered + start, gathered_count - start);
}

Value Parts::define_object() { return define(Op::Object, (gathered_count - start) / 2); }

Value list(const char* type, Row row) {
  auto at = [&](size_t index) { return row.read(row.first + index * row.stride); };
  auto next_unlike = [&](size_t fill, size_t index) {
    if (!row.is_plain) {
      for (Value usual = at(fill); index < row.size && at(index) == usual;) index++;
      return index;
    }
    const char* usual = row.first + fill * row.stride;
    auto is_usual = [&] { return same_bytes(row.first + index * row.stride, usual, row.stride); };
    while (index < row.size && is_usual()) {
      // A stretch that equals itself moved on by one entry is all the same entry.
      const char* entry = row.first + index * row.stride;
      bool is_even = index + 64 < row.size && same_bytes(entry, entry + row.stride, 64 * row.stride);
      for (size_t end = index + 64; !is_even && ++index < std::min(end, row.size);)
        if (!is_usual()) return index;
      if (is_even) index += 64;
    }
    return index;
  };
  if (row.size > items) tick();
  return sequence(type, row.size, at, next_unlike);
}

Value bits(const char* type, const void* words, size_t size, Value zero, Value one) {
  auto word = static_cast<const unsigned*>(words);
  auto bit = [&](size_t index) { return word[index / 32] >> index % 32 & 1; };
  auto next_unlike = [&](size_t fill, size_t index) {
    unsigned usual = bit(fill);
    while (index < size && bit(index) == usual) index = word[index / 32] == -usual ? (index | 31) + 1 : index + 1;
    return index;
  };
  return sequence(type, size, [&](size_t index) { return bit(index) ? one : zero; }, next_unlike);
}

}  // namespace sw
