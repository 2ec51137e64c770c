// $number. $title. judge/interface.h lists the optional parts of a spec.
#pragma once

#include "judge/interface.h"

namespace kata_judge {

inline Spec makeSpec() {
  Spec spec;
  spec.argumentNames = {"nums"};
  return spec;
}

}  // namespace kata_judge
