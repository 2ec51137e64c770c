# The other files of solutions/PROBLEM/: those that a learner dropped in the checkout (OwnFile), or
# kept in the practice folder (Kept). Each is built as the judge builds it, which takes Python. It
# gets a program to itself, so that its globals may have any name.

function(add_own_file problem kind own wrapper index)
  set(target test-${problem}-${kind}-${index})
  add_executable(${target} ${wrapper})
  target_link_libraries(${target} PRIVATE tests-${problem})
  add_dependencies(${target} wrap-${problem}-${kind})
  add_dependencies(test-${problem} ${target})
  set_target_properties(${target} PROPERTIES CXX_VISIBILITY_PRESET hidden)
  if(cxx_std_23 IN_LIST CMAKE_CXX_COMPILE_FEATURES)
    set_target_properties(${target} PROPERTIES CXX_STANDARD 23)
  endif()
  if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER 14)
    target_link_libraries(${target} PRIVATE stdc++exp)  # for std::println
  endif()
  set(fallback ${root}/scripts/judge/runner/fallback)
  if(MSVC)
    target_include_directories(${target} PRIVATE ${own} ${fallback})
  else()
    target_compile_options(${target} PRIVATE -w -O2
      "SHELL:-iquote \"${own}\"" "SHELL:-idirafter \"${fallback}\"")
  endif()
  cmake_path(GET wrapper STEM LAST_ONLY name)
  add_test(NAME ${problem}.${kind}/${name} COMMAND ${target} --gtest_filter=*/*)
  # Each compares its answers to the made cases with those of the files before it.
  cmake_path(GET wrapper PARENT_PATH folder)
  set_tests_properties(${problem}.${kind}/${name} PROPERTIES
    TIMEOUT 600 SKIP_REGULAR_EXPRESSION "cases.txt must be mended first;skipped: this auto&&"
    ENVIRONMENT "KATA_ANSWERS=${folder};KATA_TURN=${index}" DEPENDS "${earlier}")
  set(earlier ${earlier} ${problem}.${kind}/${name} PARENT_SCOPE)
endfunction()

function(add_own_files problem kind base ladder)
  set(own "${base}/solutions/${problem}")
  # A folder's time changes when a file comes or goes. CONFIGURE_DEPENDS would choke on a quote.
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${base}/solutions" "${own}")
  file(GLOB everything LIST_DIRECTORIES false "${own}/*.cpp")
  if("${everything}" STREQUAL "" OR "${everything}" STREQUAL "${ladder}")
    return()
  elseif(NOT Python3_FOUND)
    message(WARNING "Your own files in ${own} are not tested: that needs Python 3.9.")
    return()
  endif()
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/${kind}/${problem})
  set(wrap ${Python3_EXECUTABLE} ${root}/tests/support/wrap_own_files.py ${kind} ${own} ${folder} ${ladder})
  execute_process(COMMAND ${wrap} OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
  file(GLOB wrappers ${folder}/*.cpp)
  # Again at each build, since a rule cannot depend on a file of just any name.
  add_custom_target(wrap-${problem}-${kind} COMMAND ${wrap} BYPRODUCTS ${wrappers} VERBATIM)
  set(earlier "")
  foreach(wrapper IN LISTS wrappers)
    list(FIND wrappers ${wrapper} index)
    add_own_file(${problem} ${kind} ${own} ${wrapper} ${index})
  endforeach()
endfunction()
