// Sorting and heaps that leave equal elements in the order that libstdc++ does. A greedy solution's
// result can depend on it.
#pragma once
#define sort libcxx_sort
#define make_heap libcxx_make_heap
#define pop_heap libcxx_pop_heap
#define sort_heap libcxx_sort_heap
#include <__algorithm/make_heap.h>
#include <__algorithm/pop_heap.h>
#include <__algorithm/sort.h>
#include <__algorithm/sort_heap.h>
#undef sort
#undef make_heap
#undef pop_heap
#undef sort_heap
#include <__functional/operations.h>

namespace sw {

template <class It> using Element = typename std::iterator_traits<It>::value_type;

// The hole sinks to a leaf, by the right child on a tie, and the value rises from there.
template <class It, class Less> void refill(It heap, int top, int size, Element<It> value, Less& less) {
  int hole = top;
  for (int child; (child = 2 * hole + 1) < size; hole = child) {
    if (child + 1 < size && !less(heap[child + 1], heap[child])) child++;
    heap[hole] = std::move(heap[child]);
  }
  for (int parent; hole > top && less(heap[parent = (hole - 1) / 2], value); hole = parent)
    heap[hole] = std::move(heap[parent]);
  heap[hole] = std::move(value);
}

}  // namespace sw

_LIBCPP_BEGIN_NAMESPACE_STD

template <class It, class Less = less<>> void make_heap(It first, It last, Less less = {}) {
  for (int top = (last - first) / 2; top--;) sw::refill(first, top, last - first, std::move(first[top]), less);
}

template <class It, class Less = less<>> void pop_heap(It first, It last, Less less = {}) {
  _LIBCPP_ASSERT_VALID_ELEMENT_ACCESS(first != last, "pop() called on an empty heap");
  if (--last == first) return;
  sw::Element<It> value = std::move(*last);
  *last = std::move(*first);
  sw::refill(first, 0, last - first, std::move(value), less);
}

template <class It, class Less = less<>> void sort_heap(It first, It last, Less less = {}) {
  for (; first != last; --last) std::pop_heap(first, last, less);
}

_LIBCPP_END_NAMESPACE_STD

namespace sw {

template <class It, class Less> It median(It a, It b, It c, Less& less) {
  if (less(*a, *b)) return less(*b, *c) ? b : less(*a, *c) ? c : a;
  return less(*a, *c) ? a : less(*b, *c) ? c : b;
}

// Quicksort, down to runs of 16 that are in order among themselves.
template <class It, class Less> void sort_roughly(It first, It last, int splits, Less& less) {
  while (last - first > 16) {
    if (!splits--) {
      std::make_heap(first, last, less);
      return std::sort_heap(first, last, less);
    }
    std::iter_swap(first, sw::median(first + 1, first + (last - first) / 2, last - 1, less));
    It low = first, high = last;
    while (true) {
      do ++low;
      while (low != last && less(*low, *first));
      do --high;
      while (high != first && less(*first, *high));
      if (low >= high) break;
      std::iter_swap(low, high);
    }
    sw::sort_roughly(low, last, splits, less);
    last = low;
  }
}

}  // namespace sw

_LIBCPP_BEGIN_NAMESPACE_STD

template <class It, class Less = less<>> void sort(It first, It last, Less less = {}) {
  if (first == last) return;
  sw::sort_roughly(first, last, 2 * (31 - __builtin_clz(last - first)), less);
  for (It next = first + 1; next != last; ++next) {
    sw::Element<It> value = std::move(*next);
    It hole = next;
    for (; hole != first && less(value, hole[-1]); --hole) *hole = std::move(hole[-1]);
    *hole = std::move(value);
  }
}

_LIBCPP_END_NAMESPACE_STD
