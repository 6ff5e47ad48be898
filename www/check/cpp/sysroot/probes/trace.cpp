// Frames, variables and steps. A variable is read again only if a statement may have changed it.
#include "tracer.h"

namespace sw {
namespace {

// Engines differ in how deep a stack may grow, so the trace stops here while the run goes on. If the
// stack then overflows, these frames are left by that crash. Otherwise the trace is cut.
constexpr int MAX_DEPTH = 2000;
constexpr int ALIASED = 31;

int words[1 << 16];
int word_count, words_left, steps_left;

struct Variable {
  const char* name;
  const void* object;
  Reader reader;
  Writes changed_by;
  int slot;
  // The step before which it was last read, or 0 if the trace does not have it.
  int read_at;
  Reading last;
  // By an inner variable of the same name.
  bool is_hidden;
} variables[1 << 17];
Variable* variables_end = variables;

struct Scope {
  Variable* first;
  Scope* enclosing;
  int function, line;
  // What the statement under way may write.
  Writes writes;
  bool has_stepped, has_returned;
} scopes[MAX_DEPTH + 1] = {};
Scope* top = scopes;

// How many reasons there are not to trace: not having started, and destructors under way.
int muted = 1;
bool went_too_deep;
// How many traced calls have returned since then.
int unseen_returns;
int now = 1, written_at[32];
bool is_reading, shows_variables;

template <class... Words> void write(Words... record) {
  int* word = reserve(sizeof...(record));
  ((*word++ = record), ...);
  commit(sizeof...(record));
}

template <class... Words> void write_step(Words... record) {
  if (!steps_left--) cut();
  write(record...);
}

void read_changes(Scope* scope) {
  Variable* end = scope == top ? variables_end : scope[1].first;
  for (Variable* variable = scope->first; variable < end; variable++) {
    Writes causes = variable->changed_by;
    while (causes && written_at[__builtin_ctz(causes)] <= variable->read_at) causes &= causes - 1;
    if (variable->is_hidden || (variable->read_at && variable->changed_by && !causes)) continue;
    followed_pointer = false;
    Reading reading = variable->reader(variable->object);
    if (followed_pointer) variable->changed_by |= 1u << ALIASED;
    if (!variable->read_at || reading.value != variable->last.value || reading.identity != variable->last.identity)
      write(head(Op::Set, scope - scopes), name(variable->name), reading.value, reading.identity);
    variable->last = reading;
    variable->read_at = now;
  }
}

void note_writes() {
  now++;
  for (Writes writes = top->writes; writes; writes &= writes - 1) written_at[__builtin_ctz(writes)] = now;
}

void write_changes() {
  note_writes();
  is_reading = true;
  read_changes(scopes);
  for (Scope* scope = top; scope && scope != scopes; scope = scope->enclosing) read_changes(scope);
  is_reading = false;
}

Variable* namesake(const char* name) {
  for (Variable* variable = variables_end; variable-- > top->first;)
    if (*variable->name == *name && !strcmp(variable->name, name)) return variable;
  return nullptr;
}

void leave_scope(int slots) {
  while (variables_end > top->first && variables_end[-1].slot >= slots) {
    Variable& gone = *--variables_end;
    if (Variable* outer = namesake(gone.name)) outer->is_hidden = false, outer->read_at = 0;
    else if (gone.last.identity != -2) write(head(Op::Unset, top - scopes), name(gone.name));
  }
}

// What runs after a `return`, such as a copy constructor, belongs to no frame.
bool is_tracing() { return !muted && !went_too_deep && !top->has_returned; }

void close_frame() {
  // The value could not be caught on its way out, and the variables are gone.
  if (!top->has_returned) note_writes(), write_step(head(Op::Return, top->line), LEFT_OUT);
  variables_end = top->first;
  top--;
}

void drain() { keep_words(words, std::exchange(word_count, 0)); }

}  // namespace

int* reserve(int count) {
  // One word is kept for the CUT.
  if (count >= words_left) cut();
  if (word_count + count > std::size(words)) drain();
  return words + word_count;
}

void commit(int count) { word_count += count, words_left -= count; }

void declare(int slot, const char* name, const void* object, Reader reader, Writes changed_by, bool is_reference) {
  if (!is_tracing() || !shows_variables || (is_reference && !follows_pointers)) return;
  if (slot >= 0) {
    // A loop declares its variable in each round.
    for (Variable* known = top->first; known < variables_end; known++) {
      if (known->slot != slot || known->name != name) continue;
      known->object = object;
      known->read_at = std::min(known->read_at, changed_by ? 0 : now);
      return;
    }
    leave_scope(slot);
  }
  if (variables_end == std::end(variables)) cut();
  if (Variable* outer = namesake(name)) outer->is_hidden = true;
  // No identity is even, so this one marks a variable that was never written.
  *variables_end++ = {name, object, reader, changed_by, slot, 0, {NONE, -2}, false};
}

void step(int at, int slots, Writes writes, bool is_round) {
  line = at;
  round();
  if (!is_tracing()) return;
  leave_scope(slots);
  // A line is one step, however many statements it has.
  if (!is_round && top->has_stepped && at == top->line) {
    top->writes |= writes;
    return;
  }
  write_changes();
  top->writes = writes, top->line = at, top->has_stepped = true;
  write_step(head(Op::Line, at));
}

Frame::Frame(const char* function_name, int at, int function, int enclosing) {
  went_too_deep |= is_tracing() && top == scopes + MAX_DEPTH;
  is_traced = is_tracing();
  if (!is_traced) return;
  write_changes();
  write(head(Op::Open, at), name(function_name));
  Scope* around = enclosing ? top : scopes;
  while (around != scopes && around->function != enclosing) around = around->function == function ? around->enclosing : around - 1;
  *++top = {variables_end, around, function, at};
}

Frame::~Frame() {
  if (is_traced && went_too_deep) unseen_returns++;
  else if (is_traced) close_frame();
}

void called() {
  if (!is_tracing()) return;
  write_changes();
  write_step(head(Op::Call, top->line));
}

void returned(int at, const void* object, Value (*read)(const void*)) {
  if (!is_tracing()) return;
  write_changes();
  is_reading = true;
  Value result = !read ? NONE : shows_variables ? read(object) : LEFT_OUT;
  is_reading = false;
  write_step(head(Op::Return, at), result);
  top->has_returned = true;
}

void end_scope(int slots) {
  if (is_tracing()) leave_scope(slots);
}

Untraced::Untraced() { muted++; }
Untraced::~Untraced() { muted--; }

void start_trace() {
  scopes->first = variables;
  muted = 0;
}

// `caution` is 0 to read everything, 1 to follow no pointer or reference, and 2 to read no variable.
SW_EXPORT(setBudget) void set_budget(int steps, int word_limit, int item_limit, int caution) {
  steps_left = steps, words_left = word_limit, items = item_limit;
  follows_pointers = caution < 1, shows_variables = caution < 2;
}

SW_EXPORT(isReading) bool was_reading() { return is_reading; }

SW_EXPORT(tracePrint) void trace_print(const char* bytes, size_t size) {
  if (top == scopes || went_too_deep) return;
  while (size) {
    size_t piece = std::min<size_t>(size, 4096);
    while (piece < size && piece > 4092 && (bytes[piece] & 0xc0) == 0x80) piece--;
    int* record = reserve(1 + piece);
    int count = decode(bytes, piece, record + 1);
    record[0] = head(Op::Print, count);
    commit(1 + count);
    bytes += piece, size -= piece;
  }
}

// The host writes the crash's message here, before `traceCrash`.
char crash_message[1000];
SW_EXPORT(crashMessage) char* crash_message_address() { return crash_message; }

SW_EXPORT(traceCrash) void trace_crash(int at, size_t message_size, bool is_overflow) {
  if (went_too_deep && !is_overflow) return;
  went_too_deep = false;
  abandon_parts();
  Value message = text(crash_message, message_size);
  while (unseen_returns--) close_frame();
  if (top->has_returned) top--;
  if (!is_overflow && at && !muted) top->line = at;
  for (; top != scopes; top--) write_step(head(Op::Throw, top->line), message);
}

// Says whether the trace is whole.
SW_EXPORT(finishTrace) bool finish_trace() { return drain(), !went_too_deep; }

}  // namespace sw
