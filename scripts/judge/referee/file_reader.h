// Reads the inputs of a file of any size, through a window that slides over it.
#pragma once

#include <algorithm>
#include <fstream>
#include <optional>
#include <string>

#include "judge/input_reader.h"

namespace kata_judge {

class FileReader {
 public:
  // A plain form may look `margin` bytes before and after an input.
  FileReader(const Spec& spec, const std::string& path, std::size_t margin = 1 << 17)
      : spec_(spec), file_(path, std::ios::binary | std::ios::ate), margin_(margin) {
    fileSize_ = file_.tellg();
    file_.seekg(0);
  }

  double shareRead() const { return (bytesDropped_ + position_.before().size()) / fileSize_; }

  std::optional<FoundInput> next() {
    for (;; slide()) {
      InputReader reader(spec_, position_);
      std::optional<FoundInput> found = reader.next();
      if (file_ && reader.unseen() < margin_) continue;  // the window's end may have cut it short
      position_ = reader.position();
      if (found) found->line += linesDropped_;
      return found;
    }
  }

 private:
  // It grows while one input is longer than the window.
  void slide() {
    const std::size_t read = position_.before().size(), kept = std::min(read, margin_);
    linesDropped_ += std::count(window_.begin(), window_.begin() + (read - kept), '\n');
    bytesDropped_ += read - kept;
    window_.erase(0, read - kept);
    append(std::max(window_.size(), 8 * margin_));
    // Well past the line's end, or else a huge input on one line would be read again.
    if (std::string rest; std::getline(file_, rest)) window_ += file_.eof() ? rest : rest + '\n';
    append(2 * margin_);
    position_ = Cursor(window_);
    position_.take(kept);
  }

  void append(std::size_t bytes) {
    const std::size_t size = window_.size();
    window_.resize(size + bytes);
    file_.read(&window_[size], bytes);
    window_.resize(size + file_.gcount());
  }

  const Spec& spec_;
  std::ifstream file_;
  std::size_t margin_;
  std::string window_;
  Cursor position_{window_};
  int linesDropped_ = 0;
  double fileSize_ = 0, bytesDropped_ = 0;
};

}  // namespace kata_judge
