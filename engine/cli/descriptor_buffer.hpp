#pragma once

#include <array>
#include <streambuf>

namespace malpan {

/// Reads a file descriptor. Unlike `std::cin`, it can say on every platform whether a read would
/// wait, which lets a search listen for `stop` without a second thread.
class DescriptorBuffer : public std::streambuf {
 public:
  explicit DescriptorBuffer(int descriptor) : descriptor_(descriptor) {}

 protected:
  int_type underflow() override;
  /// The end of the input counts as something to read.
  std::streamsize showmanyc() override;

 private:
  int descriptor_;
  std::array<char, 4096> bytes_{};
};

}  // namespace malpan
