// The spec of 9001. judge/interface.h lists its optional parts.
#pragma once

#include "judge/interface.h"

namespace kata_judge {

inline Spec makeSpec() {
  Spec spec;
  spec.argumentNames = {"nums"};
  // To judge every answer, return what is wrong with it, or "" if it is right:
  // spec.check = [](
  //     const std::vector<int>& nums,
  //     const Answer& yours) -> std::string {
  //   return "this check is not written yet";
  // };
  return spec;
}

}  // namespace kata_judge
