#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/random.hpp"
#include "game/record.hpp"
#include "rules/outcome.hpp"
#include "rules/score.hpp"
#include "rules/validation.hpp"

namespace malpan {

enum class Phase : std::uint8_t { Ready, Playing, Over };

std::string_view nameOf(Phase phase);

struct StartOptions {
  /// The game's default rules if left out.
  std::optional<RuleSet> rules{};
  std::optional<std::string> fen{};
  /// A Chess960 start, 0 to 959. Drawn at random if neither this nor a FEN is given.
  std::optional<int> number{};
};

/// One game after another between two players. Whatever it refuses leaves it as it was.
class Game {
 public:
  /// The engine has no source of chance, so the caller seeds the draw of Chess960 starts.
  explicit Game(RuleSet defaultRules = RuleSet::KingCapture, std::uint64_t seed = 0);

  Result<Done> start(const StartOptions& options = {});
  Result<Done> move(std::string_view text);
  Result<Done> move(std::string_view from, std::string_view to, std::string_view promotion = "");
  Result<Done> undo();

  /// Stops the game: the higher score wins.
  Result<Done> end();
  /// The side to move resigns unless another is named.
  Result<Done> resign(std::optional<Side> side = std::nullopt);
  /// By claim if there is one, otherwise by agreement.
  Result<Done> draw();
  /// The caller's clock says that `side` has run out of time.
  Result<Done> timeout(Side side);

  Result<Done> requireStarted() const;
  Result<Done> requirePlaying() const;
  Result<Done> requireNotPlaying() const;

  Phase phase() const;
  /// How many games have been started, the current one included.
  int gameNumber() const { return gameNumber_; }

  /// In the Ready phase, the usual starting array.
  const Position& position() const { return record_.current(); }
  const Record& record() const { return record_; }
  BySide<Score> scores() const { return scoresOf(position().board()); }
  const std::optional<Outcome>& outcome() const { return outcome_; }
  std::vector<EndReason> claims() const;
  bool canUndo() const { return static_cast<bool>(requireUndoable()); }

  /// In the order of their UCI text. Empty unless the game is being played.
  std::vector<Move> legalMoves(Bitboard from = kAllSquares) const;
  /// Where a player can put the piece down. To castle, the king may also go onto its rook.
  Bitboard destinations(Square from) const;

  /// Set if the game began from a numbered Chess960 start.
  std::optional<int> startNumber() const { return startNumber_; }
  /// What was dropped from the starting FEN.
  const std::vector<Error>& warnings() const { return warnings_; }

 private:
  void begin(const ValidSetup& setup, std::optional<int> startNumber);
  Result<Done> play(const Result<Move>& move);
  Result<Done> finish(Outcome outcome);
  Result<Done> requireUndoable() const;
  std::optional<Outcome> outcomeOnBoard() const;

  RuleSet defaultRules_;
  Random random_;
  int gameNumber_ = 0;
  Record record_;
  std::optional<Outcome> outcome_;
  std::optional<int> startNumber_;
  std::vector<Error> warnings_;
};

}  // namespace malpan
