// This one line tests every variant on every case. Add more with TEST_P(EveryVariant, Name).
#include "judge/variant_suite.h"
