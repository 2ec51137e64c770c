// What the copy built for a replay calls, to report its calls, its returns and its real values.
#pragma once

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

// Lives as long as one call of one of the solution's functions.
class Call {
 public:
  // A lambda also sees the variables of the function around it.
  Call(int function, int around) : function_(function), around_(around), caller_(innermost) {
    innermost = this;
  }
  Call(const Call&) = delete;
  ~Call() {
    if (std::uncaught_exceptions() == 0) leaves(line_);
    innermost = caller_;
  }

  void begins() const {
    if (isReported() && countStep(0)) send("call\t" + literal(function_));
  }

  void leaves(int line) { leavesWith(line, nullptr); }

  template <class Result>
  Result gives(int line, std::type_identity_t<Result> result) {
    leavesWith(line, result);
    return std::forward<Result>(result);
  }

  // For a result whose type is deduced: `return (call.at(line), result)` also allows void.
  Call& at(int line) {
    line_ = line;
    return *this;
  }
  template <class Result>
  std::decay_t<Result> operator,(Result&& result) {
    return gives<std::decay_t<Result>>(line_, std::forward<Result>(result));
  }

  template <class... Arguments>
  static void marks(int line, const char* name, const Arguments&... arguments) {
    if (mark(line, name, arguments...) && innermost != nullptr) innermost->sendValues();
  }

 private:
  friend class Watch;

  struct Variable {
    const char* name;
    const void* address;
    std::string (*json)(const void*);
  };

  static bool isReported() { return std::this_thread::get_id() == mainThread; }

  template <class Result>
  void leavesWith(int line, const Result& result) {
    if (std::exchange(hasLeft_, true) || !isReported() || !wantsEvent()) return;
    send("return\t" + literal(line) + "\t" + ValueWriter::json(result));
  }

  void send(const std::string& record) const {
    sendRecord(record);
    sendValues();
  }

  // Each as its name, and after that its value unless that was the last one sent under the name.
  void sendValues() const {
    static std::map<std::string, std::string> lastSent;
    std::string record = "values";
    for (const Call* call = this; call != nullptr; call = call->enclosing()) {
      for (const Variable& each : call->variables_) {
        const std::string json = each.json(each.address);
        const bool isNew = std::exchange(lastSent[each.name], json) != json;
        record.append("\t").append(each.name).append(isNew ? "=" + json : "");
      }
    }
    sendRecord(record);
  }

  const Call* enclosing() const {
    const Call* call = around_ < 0 ? nullptr : caller_;
    while (call != nullptr && call->function_ != around_) call = call->caller_;
    return call;
  }

  static inline const std::thread::id mainThread = std::this_thread::get_id();
  static inline thread_local Call* innermost = nullptr;

  int function_, around_;
  Call* caller_;
  int line_ = 0;
  bool hasLeft_ = false;
  std::vector<Variable> variables_;
};

// Lives as long as one variable of that call.
class Watch {
 public:
  template <class T>
  Watch(Call& call, const char* name, const T& variable) : call_(call) {
    const auto json = [](const void* at) { return ValueWriter::json(*static_cast<const T*>(at)); };
    call.variables_.push_back({name, std::addressof(variable), json});
  }
  Watch(const Watch&) = delete;
  ~Watch() { call_.variables_.pop_back(); }

 private:
  Call& call_;
};

}  // namespace kata_judge
