#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/random.hpp"
#include "game/clock.hpp"
#include "game/computer.hpp"
#include "game/move_tree.hpp"
#include "game/record.hpp"
#include "human/move_request.hpp"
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
  /// Two people play if it is left out. A persona makes standard chess of a default King Capture.
  std::optional<Strength> computer{};
  /// A piece that the computer begins without.
  std::optional<PieceKind> odds{};
  /// The other side is a friend elsewhere, whose moves are brought in by the host.
  bool withFriend = false;
  /// The person's side against the computer or a friend. White if left out.
  std::optional<SideChoice> side{};
  std::optional<TimeControls> clock{};
};

/// All that it takes to go on with a game later. It comes back from outside, so it is not trusted.
struct SavedGame {
  Position start;
  std::optional<int> startNumber{};
  std::vector<Move> moves{};
  std::optional<Outcome> outcome{};
  std::optional<Computer> computer{};
  std::optional<Side> friendSide{};
  std::uint32_t seed = 0;
  std::optional<GameClock> clock{};
  bool assisted = false;
};

/// Whatever a game wants searched. It never searches: its host does, and hands it the result.
enum class SearchPurpose : std::uint8_t { Move, DrawOffer, Hint };

struct Hint {
  Move move;
  /// At first only the piece is given away.
  bool showsTarget = false;
};

/// One game after another. Whatever it refuses leaves it as it was.
class Game {
 public:
  /// The engine has no source of chance, so the caller seeds whatever is drawn at random.
  explicit Game(RuleSet defaultRules = RuleSet::KingCapture, std::uint64_t seed = 0);

  Result<Done> start(const StartOptions& options = {});
  /// The last game's start and opponent again, with the colours swapped.
  Result<Done> rematch();
  /// For the side to move, even if that is the computer's.
  Result<Done> move(std::string_view text);
  Result<Done> move(std::string_view from, std::string_view to, std::string_view promotion = "");
  /// Against the computer, back to before the person's last move. A friend's move stays.
  Result<Done> undo();
  /// Asks for a hint, or gives away the rest of the one that there is.
  Result<Done> askForHint();

  /// Stops the game: the higher score wins.
  Result<Done> end();
  /// Unless a side is named, the side to move resigns, or the person who plays the computer.
  Result<Done> resign(std::optional<Side> side = std::nullopt);
  /// By claim if there is one. Otherwise by agreement, or it is offered to the computer.
  Result<Done> draw();
  /// The caller's clock says that `side` has run out of time.
  Result<Done> timeout(Side side);

  /// The engine cannot tell the time, so its host does, before every call. A flag may then fall.
  void tick(Milliseconds now);
  /// Stops the clocks, or lets them go on. So does a move.
  Result<Done> pause(bool paused);
  /// For a search that has failed: the computer gets back the time spent on this move, even if its
  /// flag has fallen, and the clocks stop.
  Result<Done> refundComputer();
  const std::optional<GameClock>& clock() const { return clock_; }
  /// Whose clock is running. None runs before the first move.
  std::optional<Side> runningSide() const;
  bool isPaused() const { return phase() == Phase::Playing && clock_ && clock_->paused; }

  SavedGame save() const;
  /// Replaces the game, in any phase.
  Result<Done> restore(const SavedGame& saved);
  /// The moves, each with the time that it left.
  MoveTree tree() const;

  std::optional<SearchPurpose> searchPurpose() const;
  /// The search for that purpose.
  std::optional<MoveRequest> pendingSearch() const;
  /// Takes that search's best move and its value.
  Result<Response> answer(Move best, Centipawns value);

  Result<Done> requireStarted() const;
  Result<Done> requirePlaying() const;
  Result<Done> requireNotPlaying() const;
  Result<Done> requireOver() const;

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

  /// The same while the computer thinks: the moves that some reply of its would leave legal.
  Bitboard premoves(Square from) const;

  const std::optional<Computer>& computer() const { return computer_; }
  bool isComputerToMove() const;
  std::optional<Side> friendSide() const { return friendSide_; }
  bool isFriendToMove() const;
  const std::optional<Hint>& hint() const { return hint_; }
  /// The level to try next, once a game against the computer is over.
  std::optional<Level> nextLevel() const;
  /// Whether its result says how strong the person is: they play a persona on even terms and
  /// unaided, and the game was not broken off.
  bool isRated() const;

  /// Set if the game began from a numbered Chess960 start.
  std::optional<int> startNumber() const { return startNumber_; }
  /// What was dropped from the starting FEN.
  const std::vector<Error>& warnings() const { return warnings_; }

 private:
  static Setup arrayFor(RuleSet rules, std::optional<int> startNumber,
                        const std::optional<Computer>& computer);
  void begin(const ValidSetup& setup, std::optional<int> startNumber);
  Result<Done> play(const Result<Move>& move);
  Result<Done> finish(Outcome outcome);
  bool couldEndIn(const Outcome& outcome) const;
  Result<Done> requireUndoable() const;
  /// The side that is not played from here, if there is one.
  std::optional<Side> otherSeat() const;
  std::size_t pliesToUndo() const;
  void dropHint();
  std::optional<Outcome> outcomeOnBoard() const;

  RuleSet defaultRules_;
  Random random_;
  int gameNumber_ = 0;
  Record record_;
  std::optional<Outcome> outcome_;
  std::optional<int> startNumber_;
  std::vector<Error> warnings_;
  std::optional<Computer> computer_;
  std::optional<Side> friendSide_;
  std::optional<GameClock> clock_;
  Milliseconds now_{};
  /// What the computer's levels are seeded with in this game.
  std::uint32_t seed_ = 0;
  /// An offer stands through moves and take-backs, until it is answered or the game ends.
  bool drawOffered_ = false;
  bool hintWanted_ = false;
  /// Whether there has been a hint or a take-back.
  bool assisted_ = false;
  std::optional<Hint> hint_;
};

}  // namespace malpan
