// What the copy built for a replay calls, to report its statements, its calls and its real values.
//
// Each record is: kind, depth, a number, a result, and then the values in scope. The number is that
// of the function for "call", of the line for "return" and "back", and of the statement for "ran".
// "back" is no step: it has the values within a statement, for a crash. A marker's event opens a
// move, and "at" ends it, with the last statement that ran in it or else -1.
//
// KATA_ROLES has a letter for each function. A run without it is a survey, which only sends "call"
// with the number of each function that is called, and then again if it leads to a recursion.
//
// None of it is inlined: in a solution that inlines much itself, that would take minutes to
// compile.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <map>
#include <memory>
#include <string>
#include <thread>
#include <type_traits>
#include <utility>
#include <vector>

#include <judge/runner/markers.h>
#include <judge/runner/value_writer.h>

namespace kata_judge {

class Watch;

// Lives as long as one call of one of the solution's functions.
class Call {
 public:
  // A helper leads to no recursion. The view of the calls leaves out those that are folded.
  enum Role { kSearch = 's', kHelper = 'h', kFolded = 'f' };

  // A lambda also sees what the function `around` it declares before `line`.
  [[gnu::noinline]] Call(int function, bool isEntry, int around, int line)
      : function_(function), around_(around), line_(line), caller_(innermost) {
    depth_ = caller_ ? caller_->depth_ + 1 : 0;
    // Not on another thread, nor while a global is being set up.
    isCounted_ =
        caller_ ? caller_->isCounted_ : isEntry && std::this_thread::get_id() == mainThread;
    if (moving != nullptr && role_ == kSearch) moving->endsMove();
    if (roles == nullptr && isCounted_) survey();
    innermost = this;
  }
  Call(const Call&) = delete;
  [[gnu::noinline]] ~Call() {
    if (std::uncaught_exceptions() == 0) leaves(line_);
    endsMove();
    innermost = caller_;
    if (caller_ == nullptr) return;
    caller_->hasSearched_ = caller_->hasSearched_ || role_ != kFolded;
    caller_->pauses(0);
  }

  [[gnu::noinline]] void begins() const {
    const bool isWanted = role_ == kFolded ? takesALine() : isCounted_ && takes(countStep(0));
    if (isWanted) send("call", function_);
  }

  // The view of the calls needs what the outermost call does with the outcome of a search. So that
  // is recorded even when no lines are left.
  [[gnu::noinline]] void ran(int statement) {
    lastRan_ = statement;
    if (!isRecorded()) return;
    const bool isForCalls = hasSearched_ && depth_ == 0 && moving == nullptr;
    if (takesALine() || (isForCalls && takes(wantsEvent()))) send("ran", statement);
  }

  [[gnu::noinline]] void pauses(int line) const {
    if (isRecorded() && linesLeft > 0) send("back", line);
  }

  [[gnu::noinline]] void endsMove() const {
    if (moving == this) std::exchange(moving, nullptr)->send("at", lastRan_);
  }

  void leaves(int line) { leavesWith(line, nullptr); }

  template <class Result>
  Result gives(int line, std::type_identity_t<Result> result) {
    leavesWith(line, result);
    return std::forward<Result>(result);
  }

  // For a result whose type is deduced: `return (call.at(line), result)` also allows void.
  struct Returning {
    Call& call;
    int line;

    ~Returning() {
      if (std::uncaught_exceptions() == 0) call.leaves(line);
    }

    template <class Result>
    std::decay_t<Result> operator,(Result&& result) {
      return call.gives<std::decay_t<Result>>(line, std::forward<Result>(result));
    }
  };
  Returning at(int line) { return {*this, line}; }

  template <class... Arguments>
  static void marks(int line, const char* name, const Arguments&... arguments) {
    if (moving != nullptr) moving->endsMove();
    if (!takes(mark(line, name, arguments...)) || innermost == nullptr) return;
    moving = innermost;
    innermost->lastRan_ = -1;
    innermost->hasSearched_ = true;
  }

 private:
  friend class Watch;

  bool isRecorded() const { return isCounted_ && !isOver; }

  void survey() {
    static std::map<int, bool> searches;
    if (searches.emplace(function_, false).second) sendRecord("call\t" + literal(function_));
    const Call* search = searches[function_] ? this : caller_;
    while (search != nullptr && search->function_ != function_) search = search->caller_;
    if (search == nullptr) return;
    for (Call* each = caller_; each != nullptr && !each->isSurveyed_; each = each->caller_) {
      each->isSurveyed_ = true;
      if (!std::exchange(searches[each->function_], true)) {
        sendRecord("call\t" + literal(each->function_));
      }
    }
  }

  static bool takes(bool isWanted) {
    if (!isWanted) isOver = true;
    return isWanted;
  }

  bool takesALine() const {
    if (!isRecorded() || linesLeft < 0) return false;
    if (linesLeft-- == 0) sendRecord("thinned");
    return linesLeft >= 0;
  }

  template <class Result>
  [[gnu::noinline]] void leavesWith(int line, const Result& result) {
    endsMove();
    if (std::exchange(hasLeft_, true) || !isRecorded()) return;
    if (role_ == kFolded ? !takesALine() : !takes(wantsEvent())) return;
    const auto write = [](const void* at) {
      return ValueWriter::json(*static_cast<const Result*>(at));
    };
    send("return", line, std::addressof(result), write);
  }

  inline void send(const char* kind, int number, const void* result = nullptr,
                   std::string (*json)(const void*) = nullptr) const;

  const Call* enclosing() const {
    const Call* call = around_ < 0 ? nullptr : caller_;
    while (call != nullptr && call->function_ != around_) call = call->caller_;
    return call;
  }

  static inline const std::thread::id mainThread = std::this_thread::get_id();
  static inline thread_local Call* innermost = nullptr;
  static inline thread_local const Call* moving = nullptr;  // that of the latest marker
  static inline const char* const roles = std::getenv("KATA_ROLES");
  static inline long long linesLeft = roles ? std::atoll(std::getenv("KATA_LINES")) : -1;
  static inline bool isOver = false;

  int function_;
  Role role_ = roles ? static_cast<Role>(roles[function_]) : kFolded;
  int around_, line_, lastRan_ = -1, depth_;
  Call* caller_;
  const Call* outermost_ = caller_ ? caller_->outermost_ : this;
  const Watch* latest_ = nullptr;
  bool isCounted_, hasLeft_ = false, hasSearched_ = false, isSurveyed_ = false;
};

// Lives as long as one variable of that call.
class Watch {
 public:
  template <class T>
  [[gnu::noinline]] Watch(Call& call, const char* name, int line, const T& variable)
      : call_(call), name_(name), line_(line), address_(std::addressof(variable)) {
    addTo_ = [](const Watch& it, ValueWriter::Named& named, const std::string& as) {
      ValueWriter::add(named, as, *static_cast<const T*>(it.address_), it.unset_);
    };
    pointsToNodes_ = kPointsToNodes<T>;
    isPlain_ = std::is_trivially_default_constructible_v<T> && !std::is_const_v<T>;
    size_ = sizeof(T);
  }

  // An array, whose size may be known only now.
  template <class T>
  [[gnu::noinline]] Watch(Call& call, const char* name, int line, Cells<T> cells)
      : call_(call), name_(name), line_(line), address_(cells.first), sizes_(cells.sizes) {
    addTo_ = [](const Watch& it, ValueWriter::Named& named, const std::string& as) {
      const Cells<T> now = {static_cast<const T*>(it.address_), it.sizes_};
      ValueWriter::add(named, as, now, it.unset_);
    };
    isPlain_ = std::is_trivially_default_constructible_v<T>;
    size_ = sizes_[0];
  }

  // No template takes a reference to a row of such an array, so it is not shown.
  Watch(Call& call, const char* name, int line, const void* row)
      : call_(call), name_(name), line_(line), address_(row) {}

  Watch(const Watch&) = delete;
  [[gnu::noinline]] ~Watch() { call_.latest_ = earlier_; }

  // For a variable that was declared without a value. It counts as unset until its bytes change.
  // They are first made unlikely, since a leftover 0 could not be told from a 0 that is assigned.
  [[gnu::noinline]] void hasNoValue() {
    if (!isPlain_ || !call_.isRecorded()) return;
    static const bool mayFill = std::getenv("KATA_LEAVE_UNSET") == nullptr;
    if (mayFill) std::memset(const_cast<void*>(address_), 0xab, size_);
    const auto* first = static_cast<const char*>(address_);
    unset_ = {first, std::string(first, size_)};
  }

 private:
  friend class Call;

  Call& call_;
  const Watch* earlier_ = std::exchange(call_.latest_, this);
  const char* name_;
  int line_;
  const void* address_;
  Sizes sizes_ = {};
  std::size_t size_ = 0;
  void (*addTo_)(const Watch&, ValueWriter::Named&, const std::string&) = nullptr;
  Unset unset_;
  bool pointsToNodes_ = false, isPlain_ = false;
};

// Each variable is sent as its name, and then its value unless that was the last one sent under the
// name. The innermost come last, since they hide the others of their name.
void Call::send(const char* kind, int number, const void* result,
                std::string (*json)(const void*)) const {
  Quarantine::isPaused = true;
  {
    std::vector<const Watch*> inScope;
    int below = INT32_MAX;
    for (const Call* call = this; call != nullptr; below = call->line_, call = call->enclosing()) {
      for (const Watch* each = call->latest_; each != nullptr; each = each->earlier_) {
        if (each->line_ <= below && each->addTo_ != nullptr) inScope.push_back(each);
      }
    }
    std::reverse(inScope.begin(), inScope.end());
    ValueWriter::Named named;
    for (const Watch* each : inScope) each->addTo_(*each, named, each->name_);
    // So that a picture has the whole tree, and not only the part that this call was given.
    for (const Watch* each = outermost_->latest_; each && depth_ > 0; each = each->earlier_) {
      if (each->pointsToNodes_) each->addTo_(*each, named, std::string("^") + each->name_);
    }
    static std::map<std::string, std::string> lastSent;
    std::string record =
        joined({kind, literal(depth_), literal(number), json ? json(result) : ""}, "\t");
    for (const auto& [name, value] : named) {
      record.append("\t").append(name);
      if (std::string& last = lastSent[name]; last != value)
        record.append("=").append(last = value);
    }
    sendRecord(record);
  }
  Quarantine::isPaused = false;
}

}  // namespace kata_judge
