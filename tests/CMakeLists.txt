# Everything is found by its folder: a new variant, test or problem needs no edit here.

include(googletest.cmake)
find_package(Threads REQUIRED)
include(GoogleTest)

set(root ${PROJECT_SOURCE_DIR})
if(MSVC)
  add_compile_options(/utf-8 /bigobj)
  add_link_options(/STACK:8388608)
else()
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow $<$<BOOL:${KATA_WERROR}>:-Werror>)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CXX_FLAGS MATCHES "-O")
    add_compile_options(-O1)  # quick both to build and to run
  endif()
endif()
if(MINGW)
  add_compile_options(-Wa,-mbig-obj)
  add_link_options(-static -Wl,--stack,8388608)
endif()

# Tests are compiled once, and may be linked with several solutions.
function(add_tests target spec_folder)
  add_library(${target} OBJECT ${ARGN})
  target_include_directories(${target} PUBLIC ${spec_folder} ${root}/problems ${root}/tests)
  target_compile_definitions(${target} PRIVATE "KATA_PROBLEM_FOLDER=\"${spec_folder}\"")
  target_link_libraries(${target} PUBLIC ${gtest_main} Threads::Threads)
endfunction()

function(add_suite target prefix tests)
  add_executable(${target})
  target_link_libraries(${target} PRIVATE ${tests})
  gtest_discover_tests(${target} TEST_PREFIX ${prefix}. NO_PRETTY_VALUES
    DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 600)
endfunction()

# A learner's own file gets a program to itself, so that its globals may have any name, and is
# built as the judge builds it.
function(add_own_file problem wrapper index)
  set(target test-${problem}-own-${index})
  add_executable(${target} ${wrapper})
  target_link_libraries(${target} PRIVATE tests-${problem})
  add_dependencies(test-${problem} ${target})
  set_target_properties(${target} PROPERTIES CXX_VISIBILITY_PRESET hidden)
  if(cxx_std_23 IN_LIST CMAKE_CXX_COMPILE_FEATURES)
    set_target_properties(${target} PROPERTIES CXX_STANDARD 23)
  endif()
  set(own ${root}/solutions/${problem})
  set(fallback ${root}/problems/judge/runner/fallback)
  if(MSVC)
    target_include_directories(${target} PRIVATE ${own} ${fallback})
  else()
    target_compile_options(${target} PRIVATE -w -O2
      "SHELL:-iquote \"${own}\"" "SHELL:-idirafter \"${fallback}\"")
  endif()
  get_filename_component(name ${wrapper} NAME_WLE)
  add_test(NAME ${problem}.OwnFile/${name} COMMAND ${target} --gtest_filter=*OwnFile*)
  set_tests_properties(${problem}.OwnFile/${name} PROPERTIES TIMEOUT 600)
endfunction()

# The files of one folder of wrappers, less those that need GNU extensions where there are none.
function(list_wrappers result folder)
  file(GLOB files ${folder}/*.cpp)
  foreach(file ${files})
    file(STRINGS ${file} extensions REGEX "__builtin_|__attribute__|gnu::")
    if(MSVC AND extensions)
      list(REMOVE_ITEM files ${file})
    endif()
  endforeach()
  set(${result} ${files} PARENT_SCOPE)
endfunction()

find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
set(wrappers ${CMAKE_CURRENT_BINARY_DIR}/wrappers)
file(GLOB solutions CONFIGURE_DEPENDS ${root}/solutions/*/*.cpp)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${solutions} write_wrappers.py)
execute_process(COMMAND ${Python3_EXECUTABLE} ${CMAKE_CURRENT_SOURCE_DIR}/write_wrappers.py
  ${wrappers} RESULT_VARIABLE failed)
if(failed)
  message(FATAL_ERROR "The files in solutions/ could not be read.")
endif()

file(GLOB specs CONFIGURE_DEPENDS ${root}/problems/*/spec.h)
foreach(spec ${specs})
  get_filename_component(spec_folder ${spec} DIRECTORY)
  get_filename_component(problem ${spec_folder} NAME)
  file(GLOB sources CONFIGURE_DEPENDS ${problem}/*.cpp)
  if(NOT sources)
    set(sources plain_suite.cpp)
  endif()
  add_tests(tests-${problem} ${spec_folder} ${sources})
  list_wrappers(ladder ${wrappers}/${problem}/ladder)
  add_suite(test-${problem} ${problem} tests-${problem})
  if(ladder)  # a target of its own, so that it need not wait for the tests to compile
    add_library(ladder-${problem} OBJECT ${ladder})
    target_include_directories(ladder-${problem} PRIVATE ${spec_folder} ${root}/problems)
    target_link_libraries(test-${problem} PRIVATE ladder-${problem})
  endif()
  list_wrappers(own_files ${wrappers}/${problem}/own)
  foreach(wrapper ${own_files})
    list(FIND own_files ${wrapper} index)
    add_own_file(${problem} ${wrapper} ${index})
  endforeach()
endforeach()

# Never built by default: these put files in compile_commands.json, for editors and lint.
add_library(judge OBJECT EXCLUDE_FROM_ALL ${root}/problems/judge/referee/referee.cpp
  ${root}/problems/judge/runner/runner.cpp ${root}/problems/judge/runner/debuggee.cpp)
list(GET specs 0 spec)
get_filename_component(spec_folder ${spec} DIRECTORY)
target_include_directories(judge PRIVATE ${spec_folder} ${root}/problems)
file(GLOB_RECURSE pasteable CONFIGURE_DEPENDS ${root}/solutions/*.cpp ${root}/problems/starter.cpp)
add_library(pasteable OBJECT EXCLUDE_FROM_ALL ${pasteable})

file(GLOB judge_tests CONFIGURE_DEPENDS judge/*.cpp)
add_tests(tests-judge ${CMAKE_CURRENT_SOURCE_DIR}/judge/two_arguments ${judge_tests})
add_suite(test-judge judge tests-judge)

# These need a POSIX system. For Windows, see windows/.
if(NOT CMAKE_CROSSCOMPILING AND NOT WIN32)
  file(GLOB script_tests CONFIGURE_DEPENDS scripts/test_*.py)
  foreach(file ${script_tests})
    get_filename_component(module ${file} NAME_WLE)
    add_test(NAME scripts.${module} COMMAND Python3::Interpreter -m unittest ${module}
      WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/scripts)
    file(STRINGS ${file} is_slow REGEX "^# Slow: ")
    set(labels scripts)
    if(is_slow)
      list(APPEND labels slow)
    endif()
    set_tests_properties(scripts.${module} PROPERTIES
      LABELS "${labels}" TIMEOUT 900 ENVIRONMENT "CXX=${CMAKE_CXX_COMPILER}")
  endforeach()
endif()
