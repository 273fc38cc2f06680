#include "tools/human/examples.hpp"

#include <cstring>
#include <future>
#include <memory>

#include "base/checksum.hpp"
#include "base/random.hpp"
#include "cli/built_in_network.hpp"
#include "tools/training/shards.hpp"

namespace malpan {
namespace {

template <class Value>
std::string_view bytesOf(const std::vector<Value>& values) {
  return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(Value)};
}

std::string lookaheadOf(std::span<const Example> examples) {
  const auto lookahead = std::make_unique<Lookahead>();
  std::vector<MoveValues> values;
  for (const Example& example : examples) {
    const Position& position = example.history.current();
    lookahead->append(builtInNetwork().get(), position, MoveList(position), values);
  }
  return std::string(bytesOf(values));
}

/// It changes with the games, and with whatever changes the first values.
std::string cacheNameOf(std::span<const RatedGame> games, std::span<const Example> examples) {
  std::string moves;
  for (const RatedGame& game : games) moves += bytesOf(game.moves);
  const std::string sample =
      lookaheadOf(examples.first(std::min<std::size_t>(examples.size(), 300)));
  return std::to_string(hashOf(moves)) + '-' + std::to_string(hashOf(sample)) + ".lookahead";
}

}  // namespace

TextResult<Examples> Examples::of(std::span<const RatedGame> games,
                                  const std::filesystem::path& cache) {
  Examples made;
  std::vector<std::size_t> starts{0};
  for (const RatedGame& game : games) {
    const std::span<const Position> positions =
        made.positions_.emplace_back(positionsAlong(game.start, game.moves));
    for (std::size_t ply = 0; ply < game.moves.size(); ++ply) {
      const auto choices = static_cast<std::size_t>(countMoves(positions[ply]));
      if (choices == 1) continue;
      starts.push_back(starts.back() + choices + 1);
      made.examples_.push_back({.history = {.positions = positions.first(ply + 1),
                                            .moves = std::span(game.moves).first(ply)},
                                .values = {},
                                .played = game.moves[ply],
                                .rating = game.ratings[positions[ply].sideToMove()]});
    }
  }

  const std::span<const Example> examples = made.all();
  const std::filesystem::path file = cache / cacheNameOf(games, examples);
  std::string bytes = readWhole(file).value_or("");
  if (bytes.size() != starts.back() * sizeof(MoveValues)) {
    auto second =
        std::async(std::launch::async, lookaheadOf, examples.subspan(examples.size() / 2));
    bytes = lookaheadOf(examples.first(examples.size() / 2));
    bytes += second.get();
    if (const TextResult<Done> saved = writeWhole(file, bytes); !saved) return saved.error();
  }
  made.values_.resize(starts.back());
  if (!bytes.empty()) std::memcpy(made.values_.data(), bytes.data(), bytes.size());
  for (std::size_t i = 0; Example & example : made.examples_) {
    example.values = std::span(made.values_).subspan(starts[i], starts[i + 1] - starts[i]);
    ++i;
  }
  return made;
}

void Examples::shuffle(std::uint64_t seed) {
  Random random(seed);
  for (std::size_t left = examples_.size(); left > 0; --left) {
    Example& example = examples_[left - 1];
    std::swap(example, examples_[random.next() % left]);
    const int lot = random.below(100);
    if (lot < 10 && example.history.plies() > 1) {
      example.history = example.history.lastPlies(lot < 8 ? 0 : 1);
    }
  }
}

}  // namespace malpan
