// A design class. Its input is two lists: the names of the calls, and the arguments of each.
#pragma once

#include <memory>
#include <string>
#include <tuple>
#include <type_traits>
#include <vector>

#include "judge/linking.h"
#include "judge/value.h"

namespace kata_judge {

using CallNames = std::vector<std::string>;
using CallArguments = std::vector<std::vector<Value>>;

// Stands in for the class, which can only be made once the first call is known.
template <class Class>
struct Unmade {};

template <class Invoke, class... Types>
struct Member {
  const char* name;
  Invoke invoke;

  // Throws BadInput if they do not fit.
  void require(const std::vector<Value>& given) const {
    if (given.size() != sizeof...(Types)) {
      throw BadInput(
          trN("it takes {count} argument", "it takes {count} arguments", sizeof...(Types)));
    }
    [[maybe_unused]] auto next = given.begin();
    (parse<Types>(next++->json()), ...);
  }

  auto arguments(const std::vector<Value>& given) const {
    [[maybe_unused]] std::size_t next = 0;
    return std::tuple<decltype(linked(Types()))...>{linked(valueAs<Types>(given.at(next++)))...};
  }

  template <class Class>
  Value callOn(Class& object, const std::vector<Value>& given) const {
    auto passed = arguments(given);
    const auto onObject = [&](auto&... each) { return invoke(object, each...); };
    if constexpr (std::is_void_v<decltype(std::apply(onObject, passed))>) {
      std::apply(onObject, passed);
      return {};
    } else {
      return anyValue(unlinked(std::apply(onObject, passed)));
    }
  }
};

template <class... Types>
constexpr Member<int, Types...> constructor(const char* name) {
  return {name, 0};
}

template <class... Types, class Invoke>
constexpr Member<Invoke, Types...> method(const char* name, Invoke invoke) {
  return {name, invoke};
}

// "call 3, put(2,2)"
inline std::string nameCall(const CallNames& names, const CallArguments& arguments,
                            std::size_t index) {
  const std::string listed = literal(arguments[index]);
  const std::string_view inside = std::string_view(listed).substr(1, listed.size() - 2);
  const std::string call = excerpt(names[index]) + "(" + excerpt(inside) + ")";
  return tr("call {number}, {call}", {{"number", index + 1}, {"call", call}});
}

template <class Constructor, class... Methods>
class Design {
 public:
  constexpr explicit Design(Constructor first, Methods... others)
      : constructor_(first), methods_(others...) {}

  // For Spec::validate.
  std::string operator()(const CallNames& names, const CallArguments& arguments) const {
    if (names.size() != arguments.size()) {
      throw BadInput(
          tr("the number of calls is {calls}, but that of the lists of arguments is {lists}",
             {{"calls", names.size()}, {"lists", arguments.size()}}));
    }
    if (names.empty() || names[0] != constructor_.name) {
      throw BadInput(tr("the first call must be {name}", {{"name", constructor_.name}}));
    }
    for (std::size_t i = 0; i < names.size(); ++i) {
      try {
        const auto check = [&](const auto& member) { member.require(arguments[i]); };
        if (i == 0) check(constructor_);
        if (i > 0 && !withMethod(names[i], check)) throw BadInput(tr("there is no such method"));
      } catch (const BadInput& error) {
        throw BadInput(tr("{where}: {cause}",
                          {{"where", nameCall(names, arguments, i)}, {"cause", error.what()}}));
      }
    }
    return "";
  }

  template <class Class>
  std::vector<Value> play(Unmade<Class>, const CallNames& names,
                          const CallArguments& arguments) const {
    auto kept = constructor_.arguments(arguments[0]);  // the object may refer to them
    const std::unique_ptr<Class> object(
        std::apply([](auto&... each) { return new Class(each...); }, kept));
    std::vector<Value> results(names.size());
    for (std::size_t i = 1; i < names.size(); ++i) {
      withMethod(names[i], [&](const auto& it) { results[i] = it.callOn(*object, arguments[i]); });
    }
    return results;
  }

 private:
  // False if there is no method of that name.
  template <class Use>
  bool withMethod(const std::string& name, Use use) const {
    return std::apply(
        [&](const auto&... each) { return ((name == each.name && (use(each), true)) || ...); },
        methods_);
  }

  Constructor constructor_;
  std::tuple<Methods...> methods_;
};

}  // namespace kata_judge
