#include "tools/match/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <mutex>

namespace malpan {

Process::Process(const std::string& command) {
  // Otherwise another thread's child could inherit these pipes, and hold them open.
  static std::mutex forking;
  const std::scoped_lock lock(forking);
  std::signal(SIGPIPE, SIG_IGN);

  std::array<int, 2> toChild{};
  std::array<int, 2> fromChild{};
  if (pipe(toChild.data()) != 0 || pipe(fromChild.data()) != 0) return;
  for (const int end : {toChild[0], toChild[1], fromChild[0], fromChild[1]}) {
    fcntl(end, F_SETFD, FD_CLOEXEC);
  }
  const std::string line = "exec " + command;
  id_ = fork();
  if (id_ == 0) {
    dup2(toChild[0], STDIN_FILENO);
    dup2(fromChild[1], STDOUT_FILENO);
    execl("/bin/sh", "sh", "-c", line.c_str(), nullptr);
    _exit(127);
  }
  close(toChild[0]);
  close(fromChild[1]);
  input_ = toChild[1];
  output_ = fromChild[0];
}

Process::~Process() {
  close(input_);
  close(output_);
  if (id_ <= 0) return;
  kill(id_, SIGKILL);
  waitpid(id_, nullptr, 0);
}

void Process::writeLine(const std::string& line) const {
  const std::string text = line + '\n';
  for (std::size_t sent = 0; sent < text.size();) {
    const ssize_t count = write(input_, text.data() + sent, text.size() - sent);
    if (count <= 0) return;
    sent += static_cast<std::size_t>(count);
  }
}

std::optional<std::string> Process::readLine(Deadline deadline) {
  while (unread_.find('\n') == std::string::npos) {
    const auto left =
        std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now());
    pollfd wanted{.fd = output_, .events = POLLIN, .revents = 0};
    const int ready = left.count() > 0 ? poll(&wanted, 1, static_cast<int>(left.count())) : 0;
    // A signal's handler has cut the wait short, which says nothing of the program.
    if (ready < 0 && errno == EINTR) continue;
    if (ready <= 0) return std::nullopt;
    std::array<char, 4096> bytes{};
    const ssize_t count = read(output_, bytes.data(), bytes.size());
    if (count <= 0) return std::nullopt;
    unread_.append(bytes.data(), static_cast<std::size_t>(count));
  }
  std::string line = unread_.substr(0, unread_.find('\n'));
  unread_.erase(0, line.size() + 1);
  if (line.ends_with('\r')) line.pop_back();
  return line;
}

}  // namespace malpan
