cmake_minimum_required(VERSION 3.18)

file(STRINGS scripts/kata_cli/__init__.py version_line REGEX "^VERSION")
string(REGEX MATCH "[0-9.]+" version "${version_line}")
project(kata VERSION ${version} LANGUAGES CXX)

option(BUILD_TESTING "Build the tests, which need GoogleTest" ON)
option(KATA_SANITIZE "Build the tests with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(KATA_WERROR "Treat warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20 CACHE STRING "The C++ standard")
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()

# kata compiles what it needs on first use, so an installed copy is sources and a launcher.
install(PROGRAMS scripts/installed-kata DESTINATION bin RENAME kata)
if(WIN32)
  install(PROGRAMS scripts/kata.cmd DESTINATION bin)
endif()
install(DIRECTORY problems solutions notes DESTINATION share/kata)
install(DIRECTORY scripts/judge scripts/kata_cli scripts/manual scripts/template
  DESTINATION share/kata/scripts PATTERN __pycache__ EXCLUDE)
install(FILES scripts/README.md scripts/README.zh.md DESTINATION share/kata/scripts)
install(FILES README.md DESTINATION share/kata)

set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_FILE_NAME kata-${PROJECT_VERSION})
include(CPack)
