# Everything is found by its folder: a new variant, test or problem needs no edit here.
cmake_minimum_required(VERSION 3.22...3.25)

if(KATA_SANITIZE)  # before GoogleTest, so that a fetched copy gets the same checks
  if(MSVC OR MINGW)
    message(FATAL_ERROR "KATA_SANITIZE needs g++ or clang on Linux, WSL or macOS.")
  endif()
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

include(support/googletest.cmake)
include(GoogleTest)
find_package(Threads REQUIRED)
find_package(Python3 3.9 QUIET COMPONENTS Interpreter)  # the shipped suites do without it

if(MSVC)
  add_compile_options(/utf-8 /bigobj)
  add_link_options(/STACK:8388608)
else()
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow $<$<BOOL:${KATA_WERROR}>:-Werror>)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CXX_FLAGS MATCHES "-O")
    # Quick both to build and to run. A sanitizer's report needs line numbers.
    add_compile_options(-O1 $<$<BOOL:${KATA_SANITIZE}>:-g1>)
    set(lightly_optimised -Og)  # for tests, which take far longer to build than to run
  endif()
endif()
if(MINGW)
  add_compile_options(-Wa,-mbig-obj)
  add_link_options(-static -Wl,--stack,8388608)
  include(CheckCXXCompilerFlag)
  check_cxx_compiler_flag(-Wa,-muse-unaligned-vector-move KATA_HAS_UNALIGNED_MOVES)
  if(KATA_HAS_UNALIGNED_MOVES)  # which the tuned variants need for their wide vectors
    add_compile_options(-Wa,-muse-unaligned-vector-move -DUNALIGNED_MOVES)
  endif()
endif()

set(root ${PROJECT_SOURCE_DIR})
include(support/suites.cmake)
include(support/own_files.cmake)

set(KATA_HOME "" CACHE PATH "The practice folder, if not that of the environment, or practice/")
set(KATA_OWN_PROBLEM "" CACHE STRING "A problem of the practice folder, as in 0046-permutations")
if(KATA_HOME)
  set(home "${KATA_HOME}")
elseif(NOT "$ENV{KATA_HOME}" STREQUAL "")
  get_filename_component(home "$ENV{KATA_HOME}" ABSOLUTE BASE_DIR ${root})
else()
  set(home ${root}/practice)
endif()

add_custom_target(everyday)  # what scripts/run-tests builds unless it is asked for more

# At each build, kata writes them to a file for the suite to read.
function(add_made_cases problem base)
  if(NOT Python3_FOUND)
    message(WARNING "The made cases of ${problem} are left out: they need Python 3.9.")
    return()
  endif()
  set(file ${CMAKE_CURRENT_BINARY_DIR}/made-${problem}.txt)
  add_custom_target(made-${problem} VERBATIM
    COMMAND ${Python3_EXECUTABLE} ${root}/tests/support/write_made_cases.py ${base} ${problem} ${file})
  add_dependencies(test-${problem} made-${problem})
  target_sources(tests-${problem} PRIVATE support/made_tests.cpp)
  target_compile_definitions(tests-${problem} PRIVATE "KATA_MADE_CASES=\"${file}\"")
endfunction()

# One program a problem, such as test-0052-n-queens-ii. Its folders lie in `base`.
function(add_problem problem base)
  file(GLOB sources CONFIGURE_DEPENDS ${base}/tests/${problem}/*.cpp)
  add_test_program(${problem} ${base}/problems/${problem} ${sources} support/common_tests.cpp)
  target_include_directories(tests-${problem} PUBLIC ${base}/problems)
  add_dependencies(everyday test-${problem})
  if(EXISTS ${base}/problems/${problem}/limits.txt)
    add_made_cases(${problem} "${base}")
  endif()
  add_variants(${problem} ${base} ladder)
  add_own_files(${problem} OwnFile ${root} "${ladder}")
  if(NOT home STREQUAL root)
    add_own_files(${problem} Kept "${home}" "${ladder}")
  endif()
endfunction()

file(GLOB specs CONFIGURE_DEPENDS ${root}/problems/*/spec.h)
foreach(spec ${specs})
  cmake_path(GET spec PARENT_PATH spec_folder)
  cmake_path(GET spec_folder FILENAME problem)
  if(NOT problem STREQUAL KATA_OWN_PROBLEM)
    add_problem(${problem} ${root})
  endif()
endforeach()
# Only the one that is asked for, since a practice folder may hold hundreds.
if(KATA_OWN_PROBLEM AND EXISTS "${home}/problems/${KATA_OWN_PROBLEM}/spec.h")
  add_problem(${KATA_OWN_PROBLEM} "${home}")
elseif(KATA_OWN_PROBLEM)
  message(WARNING "There is no ${home}/problems/${KATA_OWN_PROBLEM}, so it gets no suite.")
endif()
set(CMAKE_UNITY_BUILD OFF)  # CI may ask for it, but what follows decides for itself

file(GLOB sources CONFIGURE_DEPENDS kata/judge/*.cpp)
add_joined_program(judge ${CMAKE_CURRENT_SOURCE_DIR}/kata/judge/two_arguments ${sources})
target_compile_definitions(tests-judge PRIVATE $<$<BOOL:${KATA_SANITIZE}>:KATA_SANITIZED>)
discover_tests(test-judge judge "*")

file(GLOB sources CONFIGURE_DEPENDS notes/*.cpp)
if(sources)
  add_joined_program(notes ${CMAKE_CURRENT_SOURCE_DIR}/notes ${sources})
  discover_tests(test-notes notes "*")
  add_dependencies(everyday test-notes)
endif()

# Never built by default: these put files in compile_commands.json, for editors and lint.
add_library(judge OBJECT EXCLUDE_FROM_ALL ${root}/scripts/judge/referee/referee.cpp
  ${root}/scripts/judge/runner/runner.cpp ${root}/scripts/judge/runner/debuggee.cpp)
list(GET specs 0 spec)
cmake_path(GET spec PARENT_PATH spec_folder)
target_include_directories(judge PRIVATE ${spec_folder} ${root}/scripts ${root}/problems)
file(GLOB starters ${root}/problems/*/starter.cpp)
plainly_named(solutions ${root}/solutions */*.cpp)
plainly_named(mistakes ${root}/solutions */mistakes/*.cpp)
add_library(pasteable OBJECT EXCLUDE_FROM_ALL ${starters} ${solutions} ${mistakes})

# The tests of kata itself take minutes, so ctest runs them only with -C Scripts, as
# scripts/run-tests does. They need a POSIX system. For Windows, see kata/windows/.
if(Python3_FOUND AND NOT CMAKE_CROSSCOMPILING AND NOT WIN32)
  file(GLOB script_tests CONFIGURE_DEPENDS kata/cli/test_*.py)
  foreach(file ${script_tests})
    cmake_path(GET file STEM module)
    add_test(NAME scripts.${module} COMMAND ${Python3_EXECUTABLE} -m unittest ${module}
      CONFIGURATIONS Scripts WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/kata/cli)
    file(STRINGS ${file} is_slow REGEX "^# Slow: ")
    set(labels scripts)
    set(cost 1)  # the highest starts first, so that no core is left waiting at the end
    if(is_slow)
      list(APPEND labels slow)
      set(cost 2)
    endif()
    set_tests_properties(scripts.${module} PROPERTIES
      COST ${cost} LABELS "${labels}" TIMEOUT 1200 ENVIRONMENT "CXX=${CMAKE_CXX_COMPILER}")
  endforeach()
endif()
