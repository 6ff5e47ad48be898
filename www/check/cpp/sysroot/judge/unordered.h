// unordered_set and unordered_map that give up their elements in libstdc++'s order. That order is known
// for the standard hashes of integers and strings; walking any other table is declined.
#pragma once
#include <__functional/hash.h>
#include <__functional/operations.h>
#include <initializer_list>
#include <string>
#include <tuple>
#include <utility>

#include "host.h"

namespace sw {

struct Link {
  Link *next, *previous;
  unsigned long long hash;
};

// One list of all the elements, in which each bucket's lie together. See unordered.cpp.
struct Buckets {
  Link* head = nullptr;
  Link** firsts = nullptr;
  size_t count = 1, size = 0, room = 0;
  float load = 1;

  Link* first(unsigned long long hash) const { return size ? firsts[hash % count] : nullptr; }
  Link* after(Link* link) const;
  void add(Link* link);
  void remove(Link* link);
  void rehash(size_t wanted);
  void start_with(size_t wanted);
  void copy(const Buckets& other, Link* (*clone)(Link*));
  void clear(void (*destroy)(Link*));
};

unsigned long long hash_bytes(const char* bytes, size_t size);

template <class Key, class Entry, class Hash, class Equal> class Table {
  static constexpr bool is_set = std::is_same_v<Key, Entry>;
  static constexpr bool is_standard = std::is_same_v<Hash, std::hash<Key>>;
  static constexpr bool has_integers = is_standard && (std::is_integral_v<Key> || std::is_enum_v<Key>);
  static constexpr bool has_strings = is_standard && std::is_same_v<Key, std::string>;

  struct Node : Link {
    Entry entry;
    template <class... Args> Node(Args&&... args) : entry(std::forward<Args>(args)...) {}
  };

  template <class Seen> struct Iterator {
    using iterator_category = std::forward_iterator_tag;
    using value_type = Entry;
    using difference_type = ptrdiff_t;
    using pointer = Seen*;
    using reference = Seen&;
    Link* link = nullptr;

    Seen& operator*() const {
      _LIBCPP_ASSERT_VALID_ELEMENT_ACCESS(link, "the end() of an unordered container was read");
      return static_cast<Node*>(link)->entry;
    }
    Seen* operator->() const { return &**this; }
    Iterator& operator++() { return link = link->next, *this; }
    Iterator operator++(int) { return {std::exchange(link, link->next)}; }
    template <class Other> bool operator==(Iterator<Other> other) const { return link == other.link; }
    template <class Other> bool operator!=(Iterator<Other> other) const { return link != other.link; }
    template <class Other, std::enable_if_t<std::is_same_v<Other, const Entry>, int> = 0>
    operator Iterator<Other>() const { return {link}; }
  };

  Buckets buckets;
  Hash hasher;
  Equal equal;

  static const Key& key_of(const Entry& entry) {
    if constexpr (is_set) return entry;
    else return entry.first;
  }
  static Link* clone(Link* link) { return new Node(std::as_const(static_cast<Node*>(link)->entry)); }
  static void destroy(Link* link) { delete static_cast<Node*>(link); }

  unsigned long long hash_of(const Key& key) const {
    if constexpr (has_integers) return static_cast<unsigned long long>(key);
    else if constexpr (has_strings) return hash_bytes(key.data(), key.size());
    else return hasher(key);
  }
  Link* link_of(const Key& key) const {
    auto hash = hash_of(key);
    Link* link = buckets.first(hash);
    while (link && !(link->hash == hash && equal(key, key_of(static_cast<Node*>(link)->entry))))
      link = buckets.after(link);
    return link;
  }
  Link* start() const {
    if (!has_integers && !has_strings && size() > 1) decline("the order of an unordered container with this hash");
    return buckets.head;
  }

 public:
  using key_type = Key;
  using value_type = Entry;
  using size_type = size_t;
  using reference = Entry&;
  using const_reference = const Entry&;
  using const_iterator = Iterator<const Entry>;
  using iterator = std::conditional_t<is_set, const_iterator, Iterator<Entry>>;

  Table() : hasher(), equal() {}
  explicit Table(size_t hint, const Hash& hasher = Hash(), const Equal& equal = Equal())
      : hasher(hasher), equal(equal) { buckets.start_with(hint); }
  template <class It, class = typename std::iterator_traits<It>::iterator_category>
  Table(It first, It last, size_t hint = 0) : Table(hint) { insert(first, last); }
  Table(std::initializer_list<Entry> entries) : Table() { insert(entries); }
  Table(const Table& other) : hasher(other.hasher), equal(other.equal) { buckets.copy(other.buckets, clone); }
  Table(Table&& other) noexcept : hasher(other.hasher), equal(other.equal) { swap(other); }
  ~Table() { clear(), __builtin_free(buckets.firsts); }

  Table& operator=(const Table& other) { return *this = Table(other); }
  Table& operator=(Table&& other) noexcept { return Table(std::move(other)).swap(*this), *this; }
  Table& operator=(std::initializer_list<Entry> entries) {
    clear();
    if (buckets.count * buckets.load < entries.size()) reserve(entries.size());
    return insert(entries), *this;
  }
  void swap(Table& other) { std::swap(buckets, other.buckets); }

  iterator begin() { return {start()}; }
  iterator end() { return {}; }
  const_iterator begin() const { return {start()}; }
  const_iterator end() const { return {}; }
  const_iterator cbegin() const { return begin(); }
  const_iterator cend() const { return {}; }
  // For the tracer, which may show any order.
  const_iterator sw_begin() const { return {buckets.head}; }

  size_t size() const { return buckets.size; }
  bool empty() const { return !size(); }
  size_t count(const Key& key) const { return link_of(key) != nullptr; }
  iterator find(const Key& key) { return {link_of(key)}; }
  const_iterator find(const Key& key) const { return {link_of(key)}; }

  template <class... Args> std::pair<iterator, bool> emplace(Args&&... args) {
    Node* node = new Node(std::forward<Args>(args)...);
    if (Link* present = link_of(key_of(node->entry))) return destroy(node), std::pair(iterator{present}, false);
    node->hash = hash_of(key_of(node->entry));
    buckets.add(node);
    return {{node}, true};
  }
  std::pair<iterator, bool> insert(Entry entry) { return emplace(std::move(entry)); }
  iterator insert(const_iterator, Entry entry) { return emplace(std::move(entry)).first; }
  template <class It> void insert(It first, It last) {
    for (; first != last; ++first) emplace(*first);
  }
  void insert(std::initializer_list<Entry> entries) { insert(entries.begin(), entries.end()); }

  iterator erase(const_iterator place) {
    _LIBCPP_ASSERT_VALID_ELEMENT_ACCESS(place.link, "erase() called with the end() of an unordered container");
    Link* next = place.link->next;
    buckets.remove(place.link);
    destroy(place.link);
    return {next};
  }
  iterator erase(const_iterator first, const_iterator last) {
    while (first != last) first = erase(first);
    return {last.link};
  }
  size_t erase(const Key& key) {
    Link* link = link_of(key);
    if (link) erase(const_iterator{link});
    return link != nullptr;
  }
  void clear() { buckets.clear(destroy); }

  size_t bucket_count() const { return buckets.count; }
  void rehash(size_t wanted) { buckets.rehash(wanted); }
  void reserve(size_t entries) { rehash(__builtin_ceil(entries / double(buckets.load))); }
  void max_load_factor(float load) { buckets.load = load, buckets.room = 0; }

  bool operator==(const Table& other) const {
    for (auto entry = sw_begin(); entry != end(); ++entry) {
      auto match = other.find(key_of(*entry));
      if (match == end() || !(*match == *entry)) return false;
    }
    return size() == other.size();
  }
  bool operator!=(const Table& other) const { return !(*this == other); }
};

}  // namespace sw

_LIBCPP_BEGIN_NAMESPACE_STD

template <class Key, class Hash = hash<Key>, class Equal = equal_to<Key>>
struct unordered_set : sw::Table<Key, Key, Hash, Equal> {
  using Table = sw::Table<Key, Key, Hash, Equal>;
  using Table::Table;
  unordered_set() = default;
  unordered_set& operator=(initializer_list<Key> keys) { return Table::operator=(keys), *this; }
};

template <class Key, class Value, class Hash = hash<Key>, class Equal = equal_to<Key>>
struct unordered_map : sw::Table<Key, pair<const Key, Value>, Hash, Equal> {
  using Table = sw::Table<Key, pair<const Key, Value>, Hash, Equal>;
  using Table::Table;
  using mapped_type = Value;
  unordered_map() = default;
  unordered_map& operator=(initializer_list<pair<const Key, Value>> entries) {
    return Table::operator=(entries), *this;
  }

  template <class... Args> pair<typename Table::iterator, bool> try_emplace(const Key& key, Args&&... args) {
    if (auto present = this->find(key); present != this->end()) return {present, false};
    return this->emplace(piecewise_construct, std::tie(key), std::forward_as_tuple(std::forward<Args>(args)...));
  }
  auto insert_or_assign(const Key& key, Value value) {
    auto result = try_emplace(key, std::move(value));
    if (!result.second) result.first->second = std::move(value);
    return result;
  }
  Value& operator[](const Key& key) { return try_emplace(key).first->second; }
  Value& at(const Key& key) { return const_cast<Value&>(std::as_const(*this).at(key)); }
  const Value& at(const Key& key) const {
    auto entry = this->find(key);
    if (entry == this->end()) std::__throw_out_of_range("unordered_map::at: key not found");
    return entry->second;
  }
};

_LIBCPP_END_NAMESPACE_STD
