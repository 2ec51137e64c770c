// Stands in for libstdc++'s header of everything on systems without it, such as macOS.
// Not #pragma once, since the precompiled header holds a copy of this file.
#ifndef KATA_BITS_STDCXX_H
#define KATA_BITS_STDCXX_H

#include <algorithm>
#include <any>
#include <array>
#include <atomic>
#include <bit>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cerrno>
#include <cfenv>
#include <cfloat>
#include <charconv>
#include <chrono>
#include <cinttypes>
#include <climits>
#include <clocale>
#include <cmath>
#include <compare>
#include <complex>
#include <concepts>
#include <condition_variable>
#include <csetjmp>
#include <csignal>
#include <cstdarg>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <cwchar>
#include <cwctype>
#include <deque>
#include <exception>
#include <filesystem>
#include <forward_list>
#include <fstream>
#include <functional>
#include <future>
#include <initializer_list>
#include <iomanip>
#include <ios>
#include <iosfwd>
#include <iostream>
#include <istream>
#include <iterator>
#include <limits>
#include <list>
#include <locale>
#include <map>
#include <memory>
#include <mutex>
#include <new>
#include <numbers>
#include <numeric>
#include <optional>
#include <ostream>
#include <queue>
#include <random>
#include <ranges>
#include <ratio>
#include <regex>
#include <scoped_allocator>
#include <set>
#include <shared_mutex>
#include <span>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <streambuf>
#include <string>
#include <string_view>
#include <system_error>
#include <thread>
#include <tuple>
#include <type_traits>
#include <typeindex>
#include <typeinfo>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <variant>
#include <vector>
#include <version>

// Only newer libraries have these.
#if __has_include(<barrier>)
#include <barrier>
#endif
#if __has_include(<expected>)
#include <expected>
#endif
#if __has_include(<format>)
#include <format>
#endif
#if __has_include(<latch>)
#include <latch>
#endif
#if __has_include(<memory_resource>)
#include <memory_resource>
#endif
#if __has_include(<print>)
#include <print>
#endif
#if __has_include(<semaphore>)
#include <semaphore>
#endif
#if __has_include(<source_location>)
#include <source_location>
#endif
#if __has_include(<stop_token>)
#include <stop_token>
#endif

// Many solutions call two of libstdc++'s own helpers. libc++ lacks one, and its __gcd takes no int.
#ifdef _LIBCPP_VERSION
namespace std {

template <class Integer>
constexpr Integer kataGcd(Integer a, Integer b) {
  return b == 0 ? a : kataGcd<Integer>(b, a % b);
}

template <class Integer>
constexpr Integer kataLg(Integer n) {
  return static_cast<Integer>(bit_width(static_cast<make_unsigned_t<Integer>>(n))) - 1;
}

}  // namespace std

#define __gcd kataGcd
#define __lg kataLg
#endif

#endif
