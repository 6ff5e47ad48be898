// When libstdc++'s hash tables grow, and where they put an element, as seen from g++ 12.

namespace sw {
namespace {

constexpr size_t BUCKET_COUNTS[] = {
    2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67, 71, 73, 79, 83, 89, 97, 103,
    109, 113, 127, 137, 139, 149, 157, 167, 179, 193, 199, 211, 227, 241, 257, 277, 293, 313, 337, 359,
    383, 409, 439, 467, 503, 541, 577, 619, 661, 709, 761, 823, 887, 953, 1031, 1109, 1193, 1289, 1381,
    1493, 1613, 1741, 1879, 2029, 2179, 2357, 2549, 2753, 2971, 3209, 3469, 3739, 4027, 4349, 4703, 5087,
    5503, 5953, 6427, 6949, 7517, 8123, 8783, 9497, 10273, 11113, 12011, 12983, 14033, 15173, 16411, 17749,
    19183, 20753, 22447, 24281, 26267, 28411, 30727, 33223, 35933, 38873, 42043, 45481, 49201, 53201,
    57557, 62233, 67307, 72817, 78779, 85229, 92203, 99733, 107897, 116731, 126271, 136607, 147793, 159871,
    172933, 187091, 202409, 218971, 236897, 256279, 277261, 299951, 324503, 351061, 379787, 410857, 444487,
    480881, 520241, 562841, 608903, 658753, 712697, 771049, 834181, 902483, 976369, 1056323, 1142821,
    1236397, 1337629, 1447153, 1565659, 1693859, 1832561, 1982627, 2144977, 2320627, 2510653, 2716249,
    2938679, 3179303,
};

size_t count_for(size_t wanted) {
  auto count = std::lower_bound(std::begin(BUCKET_COUNTS), std::end(BUCKET_COUNTS), wanted);
  // Nobody's answer hangs on the order of three million elements.
  return count == std::end(BUCKET_COUNTS) ? wanted | 1 : *count;
}

void make_empty(Buckets& table, size_t count) {
  free(table.firsts);
  table.firsts = static_cast<Link**>(calloc(count, sizeof(Link*)));
  if (!table.firsts) out_of_memory();
  table.count = count;
  table.head = nullptr;
}

// An element goes before the others of its bucket or, if it is the first, before all.
void place(Buckets& table, Link* link) {
  Link*& first = table.firsts[link->hash % table.count];
  link->next = first ? first : table.head;
  link->previous = link->next ? std::exchange(link->next->previous, link) : nullptr;
  (link->previous ? link->previous->next : table.head) = link;
  first = link;
}

void resize(Buckets& table, size_t count) {
  Link* link = table.head;
  make_empty(table, count);
  table.room = count * double(table.load);
  while (link) place(table, std::exchange(link, link->next));
}

}  // namespace

Link* Buckets::after(Link* link) const {
  return link->next && link->next->hash % count == link->hash % count ? link->next : nullptr;
}

void Buckets::add(Link* link) {
  if (size >= room) {
    double needed = std::max<size_t>(size + 1, room ? 0 : 11) / double(load);
    if (needed >= count) resize(*this, count_for(std::max<size_t>(needed + 1, 2 * count)));
    else room = count * double(load);
  }
  if (!firsts) make_empty(*this, count);
  place(*this, link);
  size++;
}

void Buckets::remove(Link* link) {
  Link*& first = firsts[link->hash % count];
  if (first == link) first = after(link);
  (link->previous ? link->previous->next : head) = link->next;
  if (link->next) link->next->previous = link->previous;
  size--;
}

void Buckets::rehash(size_t wanted) {
  size_t chosen = count_for(std::max<size_t>(wanted, std::ceil((size + 1) / double(load))));
  if (chosen != count) resize(*this, chosen);
}

void Buckets::start_with(size_t wanted) {
  if (wanted) resize(*this, count_for(wanted));
}

void Buckets::copy(const Buckets& other, Link* (*clone)(Link*)) {
  load = other.load, room = other.room, size = other.size;
  make_empty(*this, other.count);
  Link* last = other.head;
  while (last && last->next) last = last->next;
  for (; last; last = last->previous) {
    Link* link = clone(last);
    link->hash = last->hash;
    place(*this, link);
  }
}

void Buckets::clear(void (*destroy)(Link*)) {
  while (Link* link = head) remove(link), destroy(link);
}

// MurmurHash64A, with the seed that std::hash gives it.
unsigned long long hash_bytes(const char* bytes, size_t size) {
  constexpr unsigned long long FACTOR = 0xc6a4a7935bd1e995;
  auto mix = [](unsigned long long word) { return word ^ word >> 47; };
  unsigned long long hash = 0xc70f6907 ^ size * FACTOR;
  for (size_t at = 0; at < size; at += 8) {
    unsigned long long word = 0;
    memcpy(&word, bytes + at, std::min<size_t>(size - at, 8));
    hash = (hash ^ (size - at < 8 ? word : mix(word * FACTOR) * FACTOR)) * FACTOR;
  }
  return mix(mix(hash) * FACTOR);
}

}  // namespace sw
