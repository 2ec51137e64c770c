// Joins the file named by KATA_SOLUTION_FILE to a problem. Our code comes first, and only one
// line follows, so that the file's own names and macros cannot disturb it.

#include <judge/adapter.h>
#include <judge/runner/markers.h>
#ifdef KATA_SPY
#include <judge/runner/spy.h>
#endif

#if (defined(KATA_CHECKED) || defined(KATA_SPY)) && !defined(KATA_SANITIZED) && \
    !defined(KATA_OWN_ALLOCATOR)
#include <judge/runner/quarantine.h>

// NOLINTBEGIN(misc-new-delete-overloads): the library's own new serves
[[gnu::noinline]] void operator delete(void* block) noexcept {
  kata_judge::Quarantine::take(block);
}
void operator delete(void* block, std::size_t) noexcept { operator delete(block); }
// NOLINTEND(misc-new-delete-overloads)
#endif

// A file may keep a main() for trying things out, and its globals may have any name.
#define getrusage kataJudgeOwnGetrusage
#define mallopt kataJudgeOwnMallopt
#define setitimer kataJudgeOwnSetitimer
#define main kataJudgeUnusedMain
#include KATA_SOLUTION_FILE

static const kata_judge::Adapter<KATA_SUBJECT> kataJudgeAdapter(KATA_SOLUTION_FILE);
