#include "cli/descriptor_buffer.hpp"

#include <poll.h>
#include <unistd.h>

#include <cerrno>

namespace malpan {

DescriptorBuffer::int_type DescriptorBuffer::underflow() {
  ssize_t count = 0;
  do {
    count = read(descriptor_, bytes_.data(), bytes_.size());
  } while (count < 0 && errno == EINTR);
  if (count <= 0) return traits_type::eof();
  setg(bytes_.data(), bytes_.data(), bytes_.data() + count);
  return traits_type::to_int_type(bytes_[0]);
}

std::streamsize DescriptorBuffer::showmanyc() {
  pollfd wanted{.fd = descriptor_, .events = POLLIN, .revents = 0};
  return poll(&wanted, 1, 0) > 0 ? 1 : 0;
}

}  // namespace malpan
