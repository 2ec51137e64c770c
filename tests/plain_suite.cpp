// The suite of a problem that has no folder of tests.
#include "judge/variant_suite.h"
