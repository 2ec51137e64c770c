# What .ci/run and .ci/other-systems share. Both are for Debian 12 on x86-64, as root.
set -euo pipefail
cd "$(dirname "$0")/.."
export CI=true
jobs=$(nproc)
tools=$PWD/build/tools
step() { printf '\n== %s (%s s in)\n' "$1" "$SECONDS"; }

packages() {
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    g++ make cmake git python3 procps libgtest-dev clang-19 libclang-rt-19-dev llvm-19 \
    g++-mingw-w64-x86-64-posix "$@" > /dev/null
}
conda_env() { [ -d "$tools/$1" ] || micromamba create -q -y -p "$tools/$1" -c conda-forge "${@:2}"; }

# Public puzzle collections are not ours to ship. Use them where they lie beside the checkout.
if [ -d ../shared/puzzles ]; then
  KATA_PUZZLES=$(realpath ../shared/puzzles)
  export KATA_PUZZLES
fi

# Builds the C++ tests in a folder of their own, and runs each program, through $emulator if set.
# They must need no Python, so here CMake finds none, and the one on the path only fails.
mkdir -p "$tools/no-python"
ln -sf /bin/false "$tools/no-python/python"
ln -sf /bin/false "$tools/no-python/python3"
suites() {
  local PATH=$tools/no-python:$PATH
  cmake -B "build/$1" -DKATA_WERROR=ON -DCMAKE_UNITY_BUILD=ON \
    -DCMAKE_DISABLE_FIND_PACKAGE_Python3=ON "${@:2}" > /dev/null
  cmake --build "build/$1" --parallel "$jobs" > /dev/null
  find "build/$1/tests" -maxdepth 1 -name 'test-*' -type f -executable |
    xargs -P "$jobs" -I PROGRAM env ${emulator:-} PROGRAM --gtest_brief=1 2>&1 | tee build/suites.log
  [ "$(grep -c 'PASSED  ] [1-9]' build/suites.log)" -ge 5 ] # the four problems, and the judge
}
