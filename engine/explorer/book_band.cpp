#include "explorer/book_band.hpp"

#include <algorithm>
#include <bit>
#include <memory>
#include <utility>

#include "base/int_array.hpp"
#include "explorer/move_order.hpp"
#include "explorer/position_key.hpp"
#include "explorer/range_coder.hpp"
#include "rules/move_list.hpp"
#include "rules/validation.hpp"

namespace malpan {
namespace {

/// Many times what a band has, and where a damaged one stops.
constexpr std::size_t kMostBookMoves = 500'000;
constexpr int kCountBits = 28;

/// A count, as the length of count + 1 in unary and then its bits, of which the first are learnt.
class CountModel {
 public:
  template <class Coder>
  int code(Coder& coder, int count) {
    const auto given = static_cast<unsigned>(count + 1);
    int length = 0;
    while (length < kCountBits && coder.code(lengths_[length], given >> (length + 1) != 0))
      ++length;
    int value = 1;
    for (int bit = length - 1; bit >= 0; --bit) {
      BitModel& model = bits_[std::min(length, 7)][value < 8 ? value : 0];
      value = 2 * value + int{coder.code(model, (given >> bit & 1) != 0)};
    }
    return value - 1;
  }

 private:
  IntArray<BitModel, kCountBits> lengths_{};
  IntArray<IntArray<BitModel, 8>, 8> bits_{};
};

int magnitudeOf(int count) { return 32 - std::countl_zero(static_cast<std::uint32_t>(count)); }

/// A count that is a part of a known one.
class ShareModel {
 public:
  template <class Coder>
  int code(Coder& coder, int part, int whole) {
    if (whole == 0) return 0;
    return std::min(whole,
                    byWhole_[whole < 16 ? whole : 11 + magnitudeOf(whole)].code(coder, part));
  }

 private:
  IntArray<CountModel, 14 + kCountBits> byWhole_{};
};

struct BandModels {
  static constexpr int kKinds = 3;
  static constexpr int kSizes = 4;

  CountModel leastGames;
  BitModel hasFewer;
  IntArray<CountModel, 2> difference{};
  ShareModel games;
  ShareModel draws;
  ShareModel white;
  /// By the games left, then by the kind of move, and then also by its squares.
  IntArray<IntArray<BitModel, kKinds>, kSizes> isKeptOfKind{};
  IntArray<IntArray<IntArray<BitModel, 4096>, kKinds>, kSizes> isKept{};
};

/// A position that the walk has yet to come to.
struct BookArrival {
  Position position;
  Move move;
  /// Those that played the move.
  int games;
};

template <class Coder>
int codeGamesFrom(Coder& coder, BandModels& models, int games, int arriving) {
  const bool hasFewer = coder.code(models.hasFewer, games < arriving);
  const int difference = models.difference[int{hasFewer}].code(coder, std::abs(games - arriving));
  return std::clamp(arriving + (hasFewer ? -difference : difference), 0, 1 << kCountBits);
}

template <class Coder>
bool codeIsKept(Coder& coder, BandModels& models, const BookArrival& arrival, Move move, int size,
                bool isKept) {
  const bool captures = arrival.position.capturedBy(move).has_value();
  const int kind = int{captures} + int{captures && move.to() == arrival.move.to()};
  BitModel& general = models.isKeptOfKind[size][kind];
  BitModel& model = models.isKept[size][kind][move.from().index() * 64 + move.to().index()];
  model.startFrom(general);
  const bool bit = coder.code(model, isKept);
  general.learn(bit);
  return bit;
}

}  // namespace

/// In reading, `movesAt` gives nothing, and the coder says what each number is.
template <class Coder, class Source>
void BookBand::walk(Coder& coder, int leastGames, Source movesAt) {
  const auto models = std::make_unique<BandModels>();
  const int least = std::max(1, models->leastGames.code(coder, leastGames));
  std::vector<BookArrival> pending{{startingPosition(RuleSet::Standard), kNoMove, 0}};
  while (!pending.empty() && moves_.size() < kMostBookMoves) {
    const BookArrival arrival = pending.back();
    pending.pop_back();
    const Position& position = arrival.position;
    Entry entry{.key = explorerKey(position), .first = moves_.size()};
    if (find(entry.key).key == entry.key) continue;

    const std::vector<MoveStats> played = movesAt(position);
    for (const MoveStats& stats : played) entry.games += stats.games;
    entry.games = codeGamesFrom(coder, *models, entry.games, arrival.games);

    const MoveList generated(position);
    std::vector<Move> legal(generated.begin(), generated.end());
    std::ranges::sort(legal, {}, placeOfMove);
    int left = entry.games;
    for (const Move move : legal) {
      if (left < least) break;
      const auto found = std::ranges::find(played, move, &MoveStats::move);
      MoveStats stats = found == played.end() ? MoveStats{.move = move} : *found;
      const int size = std::min(magnitudeOf(left / least) * 2 / 3, BandModels::kSizes - 1);
      if (!codeIsKept(coder, *models, arrival, move, size, stats.games >= least)) continue;
      stats.games = least + models->games.code(coder, stats.games - least, left - least);
      stats.draws = models->draws.code(coder, stats.draws, stats.games);
      stats.white = models->white.code(coder, stats.white, stats.games - stats.draws);
      stats.black = stats.games - stats.draws - stats.white;
      left -= stats.games;
      moves_.push_back(stats);
      pending.push_back({position.after(move), move, stats.games});
    }
    entry.count = moves_.size() - entry.first;
    insert(entry);
  }
}

std::string BookBand::write(const Explorer& games, int leastGames) {
  RangeEncoder coder;
  BookBand().walk(coder, leastGames, [&](const Position& position) { return games.at(position); });
  return coder.finish();
}

BookBand BookBand::read(std::string_view bytes) {
  RangeDecoder coder(bytes);
  BookBand band;
  band.walk(coder, 0, [](const Position&) { return std::vector<MoveStats>(); });
  return band;
}

std::size_t BookBand::slotOf(Key key) const {
  const std::size_t mask = entries_.size() - 1;
  std::size_t slot = static_cast<std::size_t>(key) & mask;
  while (entries_[slot].key != 0 && entries_[slot].key != key) slot = (slot + 1) & mask;
  return slot;
}

void BookBand::insert(const Entry& entry) {
  if (2 * ++positions_ > entries_.size()) {
    for (const Entry& old : std::exchange(entries_, std::vector<Entry>(2 * entries_.size()))) {
      if (old.key != 0) entries_[slotOf(old.key)] = old;
    }
  }
  entries_[slotOf(entry.key)] = entry;
}

}  // namespace malpan
