// All that a solution's module can ask of the outside, beside printing and the clock. See ../program.js.
#pragma once
#define SW_IMPORT(name) __attribute__((import_module("host"), import_name(#name)))
#define SW_EXPORT(name) extern "C" __attribute__((export_name(#name)))

namespace sw {

SW_IMPORT(readTree) void read_tree(int* numbers);
// Ends the run if its time is up.
SW_IMPORT(tick) void tick();
SW_IMPORT(keepWords) void keep_words(const int* words, int count);

[[noreturn]] SW_IMPORT(crash) void crash(const char* message, int line = 0);
[[noreturn]] SW_IMPORT(decline) void decline(const char* what);
[[noreturn]] SW_IMPORT(outOfMemory) void out_of_memory();
[[noreturn]] SW_IMPORT(cut) void cut();

}  // namespace sw
