# Gives GTest::gtest_main: the system's, or else a download.

find_package(GTest QUIET)
if(NOT GTest_FOUND)
  set(KATA_GTEST_URL https://github.com/google/googletest/archive/refs/tags/v1.14.0.tar.gz
    CACHE STRING "GoogleTest 1.14.0: a mirror or a local copy will do")
  message(NOTICE "Fetching GoogleTest from ${KATA_GTEST_URL}\n"
    "If that fails, install it: apt install libgtest-dev, or brew install googletest.")
  set(INSTALL_GTEST OFF)
  set(BUILD_GMOCK OFF)
  set(gtest_force_shared_crt ON)
  include(FetchContent)
  FetchContent_Declare(googletest URL ${KATA_GTEST_URL} TIMEOUT 60
    URL_HASH SHA256=8ad598c73ad796e0d8280b082cebd82a630d73e73cd3c70057938a6501bba5d7)
  FetchContent_MakeAvailable(googletest)
endif()
