// $number. $title: what every solution must do.
//
// The named cases live in problems/$folder/cases.txt, and
// tests/support/common_tests.cpp runs every variant on each of them.

#include "judge/variant_suite.h"

namespace kata_judge {
namespace {

// Add examples and properties here, in the types of signature.h. Each runs on every variant:
//
// TEST_P(EveryVariant, AddsNegativeNumbersToo) { EXPECT_EQ(solve({4, -1, 3}), 6); }

}  // namespace
}  // namespace kata_judge
