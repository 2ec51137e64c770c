// Stands in for g++.exe and addr2line.exe under wine. It hands its command to wine_tools.py through
// files, since wine cannot wait for a Linux program.

#include <fcntl.h>
#include <io.h>
#include <process.h>

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <iterator>
#include <string>
#include <thread>

int wmain(int argc, wchar_t** argv) {
  namespace fs = std::filesystem;
  _setmode(_fileno(stdin), _O_BINARY);
  fs::path name = fs::path(_wgetenv(L"HAND_OVER_FOLDER")) / std::to_string(_getpid());
  {
    std::ofstream request(name, std::ios::binary);
    const auto add = [&request](const fs::path& word) {
      request << reinterpret_cast<const char*>(word.u8string().c_str()) << '\0';
    };
    add(fs::current_path());
    add(fs::temp_directory_path());
    for (int i = 0; i < argc; ++i) add(argv[i]);
    request << std::string(std::istreambuf_iterator<char>(std::cin), {});
  }
  fs::rename(name, fs::path(name).replace_extension("request"));

  name.replace_extension("reply");
  while (!fs::exists(name)) std::this_thread::sleep_for(std::chrono::milliseconds(10));
  std::ifstream reply(name, std::ios::binary);
  const int status = reply.get();
  std::cout << std::string(std::istreambuf_iterator<char>(reply), {});
  reply.close();
  fs::remove(name);
  return status;
}
