// Runs solution.so on each request. The protocol is in ../compiled.js.
//
// Each case loads the library in a forked process: its globals start fresh, its own `main` is never
// called, and a crash ends only that case.
#include <dlfcn.h>
#include <execinfo.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <new>
#include <string>
#include <vector>

// No search of a legal tree goes this deep.
constexpr int ENDLESS_DEPTH = 2000;
constexpr int KEPT_FRAMES = 16;

// What a case leaves for its parent, in memory that they share.
struct Report {
    const char* kind;
    char message[1000];
    int frameCount;
    size_t frames[KEPT_FRAMES];
};
Report* report;

void conclude(const char* kind, const char* message) {
    if (report->kind) return;
    report->kind = kind;
    snprintf(report->message, sizeof report->message, "%s", message);
}

void onCrash(int signal) {
    static void* stack[ENDLESS_DEPTH];
    int depth = backtrace(stack, ENDLESS_DEPTH);
    for (int i = 0; i < depth && report->frameCount < KEPT_FRAMES; i++) {
        Dl_info place;
        if (!dladdr(stack[i], &place) || !strstr(place.dli_fname, "solution.so")) continue;
        // After this handler and the kernel's frame comes the faulting instruction. The rest are
        // return addresses, which lie just past their calls.
        report->frames[report->frameCount++] = (char*)stack[i] - (char*)place.dli_fbase - (i > 2);
    }
    conclude(depth == ENDLESS_DEPTH ? "recursion" : "exception", strsignal(signal));
    _exit(1);
}

void onUncaught() {
    try {
        if (auto thrown = std::current_exception()) std::rethrow_exception(thrown);
    } catch (const std::bad_alloc& error) {
        conclude("memory", error.what());
    } catch (const std::exception& error) {
        conclude("exception", error.what());
    } catch (...) {
        conclude("exception", "an uncaught exception");
    }
    abort();
}

void catchCrashes() {
    // A stack of its own, for when the usual one has overflowed.
    static char spare[1 << 18];
    stack_t stack = {};
    stack.ss_sp = spare;
    stack.ss_size = sizeof spare;
    sigaltstack(&stack, nullptr);
    struct sigaction action = {};
    action.sa_handler = onCrash;
    action.sa_flags = SA_ONSTACK | SA_RESETHAND;
    for (int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP}) sigaction(signal, &action, nullptr);
    std::set_terminate(onUncaught);
}

[[noreturn]] void runCase(const int* tree, int output, rlim_t memoryLimit) {
    dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
    dup2(output, STDOUT_FILENO);
    dup2(output, STDERR_FILENO);
    rlimit memory = {memoryLimit, memoryLimit}, noCore = {0, 0};
    setrlimit(RLIMIT_AS, &memory);
    setrlimit(RLIMIT_CORE, &noCore);
    catchCrashes();

    void* library = dlopen("./solution.so", RTLD_NOW);
    if (library) {
        auto entry = (long long (*)(const int*))dlsym(library, "sheep_and_wolves_entry");
        conclude("got", std::to_string(entry(tree)).c_str());
    } else {
        const char* reason = dlerror();
        conclude(strstr(reason, "symbol") ? "syntax" : "memory", reason);
    }
    exit(0);
}

// The start of what the case prints. If the command goes away meanwhile, so does everything here.
std::string readOutput(int output, size_t limit, pid_t child) {
    std::string printed;
    pollfd sources[] = {{output, POLLIN, 0}, {STDIN_FILENO, POLLIN, 0}};
    for (char chunk[1 << 16];;) {
        poll(sources, 2, -1);
        if (sources[1].revents) {
            kill(child, SIGKILL);
            _exit(0);
        }
        ssize_t length = read(output, chunk, sizeof chunk);
        if (length <= 0) return printed.substr(0, limit);
        if (printed.size() < limit) printed.append(chunk, length);
    }
}

std::string hex(const std::string& bytes) {
    std::string text;
    for (unsigned char byte : bytes) text += {"0123456789abcdef"[byte >> 4], "0123456789abcdef"[byte & 15]};
    return text;
}

void reply(const std::string& printed) {
    dprintf(STDOUT_FILENO, "@ %s ", report->kind);
    for (int i = 0; i < report->frameCount; i++) dprintf(STDOUT_FILENO, "%s%zx", i ? "," : "", report->frames[i]);
    dprintf(STDOUT_FILENO, " %s %s\n", hex(report->message).c_str(), hex(printed).c_str());
}

int main(int, char** args) {
    size_t printLimit = atol(args[1]);
    rlim_t memoryLimit = rlim_t(atol(args[2])) << 20;
    report = (Report*)mmap(nullptr, sizeof(Report), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
    // Unbuffered, so that what a case printed is not lost in its crash.
    setvbuf(stdout, nullptr, _IONBF, 0);
    // The first call loads a library, which a signal handler must not do.
    void* frame;
    backtrace(&frame, 1);

    conclude("ready", "");
    reply("");
    for (int nodes; scanf("%d", &nodes) == 1;) {
        std::vector<int> tree(3 * nodes - 1, nodes);
        for (size_t i = 1; i < tree.size(); i++) scanf("%d", &tree[i]);

        *report = {};
        int output[2], status;
        pid_t child = pipe(output) == 0 ? fork() : -1;
        if (child < 0) return 1;
        if (child == 0) runCase(tree.data(), output[1], memoryLimit);
        close(output[1]);
        std::string printed = readOutput(output[0], printLimit, child);
        close(output[0]);
        waitpid(child, &status, 0);
        if (WIFSIGNALED(status)) conclude("exception", strsignal(WTERMSIG(status)));
        conclude("exit", "");
        reply(printed);
    }
}
