#include "explorer/explorer.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

#include "base/checksum.hpp"
#include "base/memory.hpp"
#include "explorer/move_order.hpp"
#include "explorer/position_key.hpp"
#include "rules/causes.hpp"
#include "rules/move_list.hpp"
#include "rules/validation.hpp"

namespace malpan {
namespace {

constexpr std::size_t kStepsToABucket = 2;

/// To be raised when a saved game would mean something else.
constexpr std::uint32_t kSavedGameVersion = 1;

/// It also changes with the keys, so that no stale one is ever looked up.
std::uint32_t sealOfSavedGame(std::string_view bytes) {
  static const Key kStart = explorerKey(startingPosition(RuleSet::Standard));
  return hashOf(bytes) ^ static_cast<std::uint32_t>(kStart) ^ kSavedGameVersion;
}

[[gnu::cold, gnu::noinline]] Result<Done> noMemoryForIndex(std::size_t bytes) {
  return Error{cause::kOutOfMemory, {.number = static_cast<int>(bytes / kMebibyte) + 1}};
}

}  // namespace

Result<Done> Explorer::add(const PgnGame& game) {
  const MoveTree& tree = game.tree;
  const int plies = std::min(plies_, tree.ply(tree.endOfLine(kRoot)));
  if (Result<Done> room = makeRoom(static_cast<std::size_t>(plies) + 1); !room) return room;

  addBlank();
  const std::string_view result = game.result();
  if (result == "1-0") games_.back().winner = Winner::White;
  if (result == "0-1") games_.back().winner = Winner::Black;
  if (result == "1/2-1/2") games_.back().winner = Winner::Nobody;

  Position position = tree.start();
  Zobrist zobrist(position);
  NodeId node = kRoot;
  for (int ply = 0;; ++ply) {
    node = tree.firstChild(node).value_or(kRoot);
    const Move move = ply < plies ? tree.move(node) : kNoMove;
    const Key key = explorerKey(position, zobrist);
    append({static_cast<std::uint32_t>(key), static_cast<std::uint16_t>(key >> 32), move});
    if (ply == plies) return Done{};
    const Position next = position.afterRecorded(move);
    zobrist = zobrist.after(position, move, next);
    position = next;
  }
}

void Explorer::addBlank() {
  games_.push_back({static_cast<std::uint32_t>(steps_.size()), Winner::Unknown});
}

void Explorer::shrinkTo(int games) {
  for (; size() > games; games_.pop_back()) {
    for (; steps_.size() > games_.back().firstStep; steps_.pop_back()) {
      bucketOf(steps_.back()) = steps_.back().earlier;
    }
  }
}

Result<Done> Explorer::makeRoom(std::size_t steps) {
  const std::size_t wanted = steps_.size() + steps;
  if (wanted <= kStepsToABucket * buckets_.size()) return Done{};
  // The buckets, and all the steps that will come before they are doubled again.
  const std::size_t buckets = std::bit_ceil(wanted) / kStepsToABucket;
  const std::size_t bytes = buckets * sizeof(std::uint32_t) +
                            (kStepsToABucket * buckets - steps_.size()) * sizeof(LinkedStep);
  if (!canAllocate(bytes)) return noMemoryForIndex(bytes);
  buckets_.assign(buckets, 0);
  std::uint32_t count = 0;
  for (LinkedStep& step : steps_) step.earlier = std::exchange(bucketOf(step), ++count);
  return Done{};
}

void Explorer::append(Step step) {
  const auto count = static_cast<std::uint32_t>(steps_.size() + 1);
  steps_.push_back({step, std::exchange(bucketOf(step), count)});
}

std::vector<Explorer::Visit> Explorer::visitsTo(const Position& position, GameMask among) const {
  const Key key = explorerKey(position);
  const auto low = static_cast<std::uint32_t>(key);
  std::vector<Visit> visits;
  for (std::uint32_t count = buckets_[low & (buckets_.size() - 1)]; count > 0;) {
    const std::uint32_t index = count - 1;
    const LinkedStep& step = steps_[index];
    count = step.earlier;
    if (step.keyLow != low || step.keyHigh != static_cast<std::uint16_t>(key >> 32)) continue;
    const auto game = std::ranges::upper_bound(games_, index, {}, &IndexedGame::firstStep) - 1;
    const auto number = static_cast<std::size_t>(game - games_.begin());
    if (among && (number >= among->size() || (*among)[number] == 0)) continue;
    visits.push_back(
        {{static_cast<int>(number), static_cast<int>(index - game->firstStep)}, step.move});
  }
  return visits;
}

std::vector<MoveStats> Explorer::at(const Position& position, GameMask among) const {
  // Only legal moves are counted, so not even two positions with one key give an illegal one.
  const MoveList legal(position);
  std::vector<MoveStats> moves(legal.size());
  std::vector<int> lastGames(legal.size(), -1);
  for (const auto& [place, move] : visitsTo(position, among)) {
    const auto index = static_cast<std::size_t>(std::ranges::find(legal, move) - legal.begin());
    if (index == legal.size() || std::exchange(lastGames[index], place.game) == place.game)
      continue;
    const Winner winner = games_[static_cast<std::size_t>(place.game)].winner;
    MoveStats& stats = moves[index];
    stats.move = move;
    ++stats.games;
    stats.white += int{winner == Winner::White};
    stats.draws += int{winner == Winner::Nobody};
    stats.black += int{winner == Winner::Black};
  }
  std::erase_if(moves, [](const MoveStats& stats) { return stats.games == 0; });
  sortMostPlayedFirst(moves);
  return moves;
}

std::vector<GameAtPly> Explorer::gamesAt(const Position& position, GameMask among) const {
  const std::vector<Visit> visits = visitsTo(position, among);
  std::vector<GameAtPly> places;
  for (std::size_t left = visits.size(); left > 0; --left) {
    const GameAtPly place = visits[left - 1].place;
    if (places.empty() || places.back().game != place.game) places.push_back(place);
  }
  return places;
}

/// The winner, the steps, and the seal.
std::string Explorer::save(int game) const {
  const auto number = static_cast<std::size_t>(game);
  const std::size_t end = game + 1 < size() ? games_[number + 1].firstStep : steps_.size();
  std::string saved(1, static_cast<char>(games_[number].winner));
  for (std::size_t index = games_[number].firstStep; index < end; ++index) {
    const Step& step = steps_[index];
    saved.append(reinterpret_cast<const char*>(&step), sizeof(Step));
  }
  const std::uint32_t seal = sealOfSavedGame(saved);
  return saved.append(reinterpret_cast<const char*>(&seal), sizeof seal);
}

bool Explorer::restore(std::string_view saved) {
  std::uint32_t seal = 0;
  if (saved.size() % sizeof(Step) != 1 + sizeof seal) return false;
  std::memcpy(&seal, saved.data() + saved.size() - sizeof seal, sizeof seal);
  saved.remove_suffix(sizeof seal);
  if (seal != sealOfSavedGame(saved) || !makeRoom(saved.size() / sizeof(Step))) return false;
  addBlank();
  games_.back().winner = static_cast<Winner>(saved[0]);
  for (saved.remove_prefix(1); !saved.empty(); saved.remove_prefix(sizeof(Step))) {
    Step step{};
    std::memcpy(&step, saved.data(), sizeof step);
    append(step);
  }
  return true;
}

}  // namespace malpan
