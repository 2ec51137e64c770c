# Everything is found by its folder: a new variant, test or problem needs no edit here.

find_package(GTest QUIET)
if(NOT GTest_FOUND)
  include(FetchContent)
  set(INSTALL_GTEST OFF CACHE BOOL "" FORCE)
  FetchContent_Declare(googletest
    GIT_REPOSITORY https://github.com/google/googletest.git GIT_TAG v1.14.0 GIT_SHALLOW ON)
  FetchContent_MakeAvailable(googletest)
  set(gtest_main gtest_main)
elseif(TARGET GTest::gtest_main)
  set(gtest_main GTest::gtest_main)
else()
  set(gtest_main GTest::Main)
endif()
find_package(Threads REQUIRED)
include(GoogleTest)

set(root ${PROJECT_SOURCE_DIR})
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow $<$<BOOL:${KATA_WERROR}>:-Werror>)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CXX_FLAGS MATCHES "-O")
  add_compile_options(-O1)  # quick both to build and to run
endif()

function(add_suite target prefix spec_folder)
  add_executable(${target} ${ARGN})
  target_include_directories(${target} PRIVATE ${spec_folder} ${root}/problems ${root}/tests)
  target_compile_definitions(${target} PRIVATE "KATA_PROBLEM_FOLDER=\"${spec_folder}\"")
  target_link_libraries(${target} PRIVATE ${gtest_main} Threads::Threads)
  gtest_discover_tests(${target} TEST_PREFIX ${prefix}. NO_PRETTY_VALUES
    DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 600)
endfunction()

file(GLOB specs CONFIGURE_DEPENDS ${root}/problems/*/spec.h)
foreach(spec ${specs})
  get_filename_component(spec_folder ${spec} DIRECTORY)
  get_filename_component(problem ${spec_folder} NAME)
  file(GLOB sources CONFIGURE_DEPENDS ${problem}/*.cpp)

  # Classes that are all named Solution would share their methods at link time, so each variant
  # is compiled under a name of its own.
  file(GLOB variants CONFIGURE_DEPENDS ${root}/solutions/${problem}/*.cpp)
  foreach(variant ${variants})
    get_filename_component(name ${variant} NAME_WLE)
    string(MAKE_C_IDENTIFIER "Solution${name}" class)
    set(wrapper ${CMAKE_CURRENT_BINARY_DIR}/${problem}/${name}.cpp)
    file(CONFIGURE OUTPUT ${wrapper} @ONLY CONTENT [[
#include "judge/adapter.h"
#define Solution @class@
#define KATA_SOLUTION_FILE "@variant@"
#include "judge/runner/adapter.cpp"
]])
    list(APPEND sources ${wrapper})
  endforeach()
  add_suite(test-${problem} ${problem} ${spec_folder} ${sources})

  # Never built by default: they put these files in compile_commands.json, for editors and lint.
  add_library(judge-${problem} OBJECT EXCLUDE_FROM_ALL
    ${root}/problems/judge/referee/referee.cpp ${root}/problems/judge/runner/runner.cpp
    ${root}/problems/judge/runner/debuggee.cpp)
  target_include_directories(judge-${problem} PRIVATE ${spec_folder} ${root}/problems)
endforeach()

file(GLOB_RECURSE pasteable CONFIGURE_DEPENDS ${root}/solutions/*.cpp ${root}/problems/starter.cpp)
add_library(pasteable OBJECT EXCLUDE_FROM_ALL ${pasteable})

file(GLOB judge_tests CONFIGURE_DEPENDS judge/*.cpp)
add_suite(test-judge judge ${CMAKE_CURRENT_SOURCE_DIR}/judge/two_arguments ${judge_tests})

if(NOT CMAKE_CROSSCOMPILING)
  find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
  file(GLOB script_tests CONFIGURE_DEPENDS scripts/test_*.py)
  foreach(file ${script_tests})
    get_filename_component(module ${file} NAME_WLE)
    add_test(NAME scripts.${module} COMMAND Python3::Interpreter -m unittest ${module}
      WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/scripts)
    set_tests_properties(scripts.${module} PROPERTIES
      LABELS scripts TIMEOUT 900 ENVIRONMENT "CXX=${CMAKE_CXX_COMPILER}")
  endforeach()
endif()
