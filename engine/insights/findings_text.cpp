#include "insights/findings_text.hpp"

#include "base/text.hpp"
#include "insights/causes.hpp"

namespace malpan {
namespace {

/// Raise it when the fields change, or what they mean.
constexpr int kFindingsVersion = 1;

/// Writes numbers, or reads them in their place, so that one list of the fields serves for both.
class FieldList {
 public:
  FieldList() = default;
  explicit FieldList(std::string_view text) : unread_(text), isReading_(true) {}

  template <class Value>
  void field(Value& value, Value most, Value least = {}) {
    value = static_cast<Value>(
        pass(static_cast<int>(value), static_cast<int>(least), static_cast<int>(most)));
  }

  template <class Value>
  void field(std::optional<Value>& value, Value most) {
    const int number =
        pass(value ? static_cast<int>(*value) + 1 : 0, 0, static_cast<int>(most) + 1);
    value = number > 0 ? std::optional(static_cast<Value>(number - 1)) : std::nullopt;
  }

  void rest(std::string& text) {
    if (isReading_) text = unread_;
    written += text;
  }

  std::string written;
  bool isSound = true;

 private:
  int pass(int value, int least, int most) {
    if (!isReading_) {
      written += std::to_string(value) + ' ';
      return value;
    }
    const int read = parseCount(takePiece(unread_, ' '), most).value_or(-1);
    isSound = isSound && read >= least;
    return std::max(read, least);
  }

  std::string_view unread_;
  bool isReading_ = false;
};

void passSide(FieldList& list, SideFindings& side) {
  list.field(side.rating, 4000);
  list.field(side.accuracy, 1000);
  list.field(side.halfPoints, 2);
  list.field(side.wonUntil, kMaxTreeMoves);
  for (int& moves : side.movesByPhase) list.field(moves, kMaxTreeMoves);
  for (int& moves : side.movesByTempo.values) list.field(moves, kMaxTreeMoves);
  int count = static_cast<int>(side.mistakes.size());
  list.field(count, kMaxTreeMoves);
  side.mistakes.resize(static_cast<std::size_t>(count));
  for (Mistake& mistake : side.mistakes) {
    list.field(mistake.ply, kMaxTreeMoves, 1);
    list.field(mistake.loss, 100);
    list.field(mistake.cause, Topic::PiecePlay);
    list.field(mistake.ignoresThreat, true);
    list.field(mistake.phase, Topic::Endgame, Topic::Opening);
    list.field(mistake.tempo, Tempo::Unclocked);
    list.field(mistake.foundByPeers, 100);
    // A report divides the mistakes by the moves that they were among.
    list.isSound = list.isSound && side.movesByTempo[mistake.tempo] > 0;
  }
}

void passGame(FieldList& list, GameFindings& game) {
  int version = kFindingsVersion;
  list.field(version, kFindingsVersion, kFindingsVersion);
  list.field(game.date, 9999'12'31);
  list.field(game.speed, Speed::Correspondence);
  for (bool* flag : {&game.endedOnTime, &game.hasConvertedRatings, &game.isComparable})
    list.field(*flag, true);
  for (SideFindings& side : game.sides.values) passSide(list, side);
  list.rest(game.opening);
}

}  // namespace

std::string saveFindings(GameFindings findings) {
  FieldList list;
  passGame(list, findings);
  return list.written;
}

Result<GameFindings> restoreFindings(std::string_view text) {
  FieldList list(text);
  GameFindings findings;
  passGame(list, findings);
  if (!list.isSound) return Error{cause::kBadFindings};
  return findings;
}

}  // namespace malpan
