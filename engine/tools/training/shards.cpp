#include "tools/training/shards.hpp"

#include <cstring>
#include <fstream>
#include <sstream>

namespace malpan {
namespace {

constexpr std::string_view kShardMark = "malpan shard 1\n";

}  // namespace

TextResult<Done> writeWhole(const std::filesystem::path& file, std::string_view bytes) {
  const std::filesystem::path unfinished = file.string() + ".part";
  std::error_code failure;
  if (file.has_parent_path()) std::filesystem::create_directories(file.parent_path(), failure);
  std::ofstream stream(unfinished, std::ios::binary);
  stream << bytes;
  stream.close();
  if (stream) std::filesystem::rename(unfinished, file, failure);
  if (!stream || failure) return "Cannot write " + file.string() + '.';
  return Done{};
}

std::optional<std::string> readWhole(const std::filesystem::path& file) {
  const std::ifstream stream(file, std::ios::binary);
  if (!stream) return std::nullopt;
  std::ostringstream bytes;
  bytes << stream.rdbuf();
  return std::move(bytes).str();
}

std::filesystem::path shardPath(const std::filesystem::path& folder, int number) {
  return folder / (std::to_string(number) + ".shard");
}

TextResult<Done> writeShard(const std::filesystem::path& file, std::span<const Sample> samples) {
  std::string bytes(kShardMark);
  bytes.append(reinterpret_cast<const char*>(samples.data()), samples.size_bytes());
  return writeWhole(file, bytes);
}

TextResult<std::vector<Sample>> readShards(const std::filesystem::path& folder, std::size_t count) {
  std::vector<Sample> samples;
  samples.reserve(count);
  for (int number = 0; samples.size() < count; ++number) {
    const std::filesystem::path file = shardPath(folder, number);
    const std::optional<std::string> bytes = readWhole(file);
    if (!bytes) {
      return "Cannot read " + file.string() + ", after " + std::to_string(samples.size()) + " of " +
             std::to_string(count) + " positions.";
    }
    if (!bytes->starts_with(kShardMark) || bytes->size() % sizeof(Sample) != kShardMark.size()) {
      return file.string() + " is not a whole shard. Delete it, and label again.";
    }
    const std::size_t had = samples.size();
    samples.resize(std::min(count, had + bytes->size() / sizeof(Sample)));
    std::memcpy(samples.data() + had, bytes->data() + kShardMark.size(),
                (samples.size() - had) * sizeof(Sample));
  }
  return samples;
}

}  // namespace malpan
