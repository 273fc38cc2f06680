#pragma once

#include <sys/types.h>

#include <chrono>
#include <optional>
#include <string>

namespace malpan {

using Deadline = std::chrono::steady_clock::time_point;

/// A shell command, spoken to by lines. It is ended with this object.
class Process {
 public:
  explicit Process(const std::string& command);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  /// A process that has gone shows at the next read.
  void writeLine(const std::string& line) const;

  /// Nothing if the deadline passes, or the process ends first.
  std::optional<std::string> readLine(Deadline deadline);

 private:
  pid_t id_ = -1;
  int input_ = -1;
  int output_ = -1;
  std::string unread_;
};

}  // namespace malpan
