#pragma once

#include <filesystem>
#include <span>
#include <string_view>
#include <vector>

#include "tools/training/sample.hpp"

// The tools' files. They are caches, in this machine's byte order.
namespace malpan {

/// Writes the whole file or leaves it as it was, however the program is stopped.
TextResult<Done> writeWhole(const std::filesystem::path& file, std::string_view bytes);
std::optional<std::string> readWhole(const std::filesystem::path& file);

std::filesystem::path shardPath(const std::filesystem::path& folder, int number);

TextResult<Done> writeShard(const std::filesystem::path& file, std::span<const Sample> samples);

/// The first `count` samples of the folder's shards, in order.
TextResult<std::vector<Sample>> readShards(const std::filesystem::path& folder, std::size_t count);

}  // namespace malpan
