#include "tools/human/rated_games.hpp"

#include <algorithm>

#include "base/checksum.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "notation/move_writer.hpp"
#include "tools/training/pgn_file.hpp"

namespace malpan {
namespace {

std::optional<RatedGame> ratedGameOf(const PgnGame& game) {
  RatedGame rated{.start = game.tree.start(),
                  .moves = game.tree.recordTo(game.tree.endOfLine(kRoot)).moves(),
                  .ratings = {}};
  for (const Side side : kSides) {
    const std::string name = side == Side::White ? "White" : "Black";
    rated.ratings[side] = parseCount(game.tags.valueOr(name + "Elo"), 9999).value_or(0);
    if (rated.ratings[side] == 0 || game.tags.valueOr(name + "Title") == "BOT") return std::nullopt;
  }
  rated.moves.erase(std::ranges::find(rated.moves, kNoMove), rated.moves.end());
  if (rated.moves.empty() || rated.start.rules() == RuleSet::KingCapture) return std::nullopt;
  return rated;
}

int lotOf(const RatedGame& game) {
  std::string text;
  for (const Move move : game.moves) text += writeUci(move, game.start.rules());
  return Random(hashOf(text)).below(40);
}

}  // namespace

TextResult<Done> RatedGames::add(const std::string& file) {
  bool found = false;
  TextResult<Done> read = forEachGameIn(file, [&](const PgnGame& game) {
    std::optional<RatedGame> rated = ratedGameOf(game);
    if (!rated) return;
    found = true;
    const int lot = lotOf(*rated);
    std::vector<RatedGame>& heldOut = lot == 0 ? test : validation;
    (lot < 2 ? heldOut : training).push_back(std::move(*rated));
  });
  if (read && !found) return file + " has no games of chess with WhiteElo and BlackElo.";
  return read;
}

}  // namespace malpan
