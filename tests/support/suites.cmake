# How one GoogleTest suite comes to run against every variant of a problem.

# Makes the program test-NAME. Its tests are compiled once, as tests-NAME, for other programs too.
function(add_test_program name spec_folder)
  add_library(tests-${name} OBJECT ${ARGN})
  target_include_directories(tests-${name}
    PUBLIC ${spec_folder} ${root}/scripts ${root}/problems ${root}/tests/support ${root}/tests)
  target_compile_definitions(tests-${name} PRIVATE "KATA_PROBLEM_FOLDER=\"${spec_folder}\"")
  target_compile_options(tests-${name} PRIVATE ${lightly_optimised})
  target_link_libraries(tests-${name} PUBLIC GTest::gtest_main Threads::Threads)
  add_executable(test-${name})
  target_link_libraries(test-${name} PRIVATE tests-${name})
endfunction()

# The same from one joined file, in half the time. Not for a learner's tests, whose names may clash.
function(add_joined_program name spec_folder)
  add_test_program(${name} ${spec_folder} ${ARGN})
  set_target_properties(tests-${name} PROPERTIES UNITY_BUILD ON)
  # Never built by default: it puts each file in compile_commands.json, for editors and lint.
  add_library(apart-${name} OBJECT EXCLUDE_FROM_ALL ${ARGN})
  target_link_libraries(apart-${name} PRIVATE tests-${name})
  target_compile_definitions(apart-${name}
    PRIVATE $<TARGET_PROPERTY:tests-${name},COMPILE_DEFINITIONS>)
endfunction()

# Tells CTest of the tests that match a --gtest_filter.
function(discover_tests target prefix filter)
  gtest_discover_tests(${target} TEST_PREFIX ${prefix}. TEST_FILTER ${filter} NO_PRETTY_VALUES
    DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 600)
endfunction()

# A glob, less the names that CMake cannot hold in a list, such as those with ; or [ in them.
function(plainly_named result folder pattern)
  file(GLOB names LIST_DIRECTORIES false RELATIVE ${folder} ${folder}/${pattern})
  string(REGEX REPLACE "[^A-Za-z0-9_./;-]" "?" names "${names}")
  list(FILTER names INCLUDE REGEX "^[^?]+[.]cpp$")
  set(files "")
  foreach(name IN LISTS names)
    if(EXISTS ${folder}/${name})  # the half of a name after a ; does not
      list(APPEND files ${folder}/${name})
    endif()
  endforeach()
  set(${result} ${files} PARENT_SCOPE)
endfunction()

# The name of the file's one class, or "" if it lacks our header or holds more than that.
function(class_of_variant result file)
  file(READ ${file} text)
  string(REGEX MATCHALL "\n(class|struct|int main)[^{\n]*" outermost "${text}")
  set(${result} "" PARENT_SCOPE)
  if(text MATCHES "^//[^\n]*\n//\r?\n// Idea: .*\n// Time: .*\n// Space: "
      AND outermost MATCHES "^\nclass ([A-Za-z0-9_]+) *$")
    set(${result} ${CMAKE_MATCH_1} PARENT_SCOPE)
  endif()
endfunction()

# Links each solutions/PROBLEM/NN-name.cpp into test-PROBLEM, and returns those that it took.
function(add_variants problem base result)
  set(folder ${base}/solutions/${problem})
  plainly_named(files ${folder} *.cpp)
  list(FILTER files INCLUDE REGEX "/[0-9]+-[a-z][a-z0-9-]*[.]cpp$")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})

  foreach(file IN LISTS files)
    cmake_path(GET file STEM stem)
    string(REGEX MATCH "[a-z].*" name ${stem})  # as kata list prints it
    class_of_variant(class ${file})
    if(NOT class OR name IN_LIST names)
      continue()
    endif()
    list(APPEND taken ${file})
    list(APPEND names ${name})
    file(STRINGS ${file} gnu_extensions REGEX "__builtin_|__attribute__|gnu::")
    if(MSVC AND gnu_extensions)
      continue()
    endif()

    string(MAKE_C_IDENTIFIER ${name} identifier)
    configure_file(support/variant.cpp.in wrappers/${problem}/${stem}.cpp)
    list(APPEND wrappers ${CMAKE_CURRENT_BINARY_DIR}/wrappers/${problem}/${stem}.cpp)
    # GoogleTest allows no dash in a name, so the prefix lets ctest -R find the real one.
    set(filter "*/${identifier}:*/${identifier}_on_*")
    discover_tests(test-${problem} ${problem}.${name} ${filter})
    list(APPEND filters ${filter})
  endforeach()
  list(JOIN filters ":" of_variants)
  discover_tests(test-${problem} ${problem} "*-${of_variants}")
  # Each case is a test, and CTest lists them again only when the program is newer.
  set_target_properties(test-${problem} PROPERTIES
    LINK_DEPENDS ${base}/problems/${problem}/cases.txt)

  if(wrappers)  # a target of its own, so that it need not wait for the tests to compile
    add_library(ladder-${problem} OBJECT ${wrappers})
    target_include_directories(ladder-${problem}
      PRIVATE ${base}/problems/${problem} ${root}/scripts ${root}/problems ${base}/problems)
    set_target_properties(ladder-${problem} PROPERTIES UNITY_BUILD OFF)
    target_link_libraries(test-${problem} PRIVATE ladder-${problem})
  endif()
  set(${result} ${taken} PARENT_SCOPE)
endfunction()
