#include "coach/saved_review.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "coach/causes.hpp"
#include "coach/saved_findings.hpp"
#include "notation/move_writer.hpp"
#include "notation/typed_move.hpp"

namespace malpan {
namespace {

constexpr std::string_view kFormat = "2";
/// Many times what the longest mate takes.
constexpr std::size_t kLongestText = 4096;

struct Field {
  enum Place : std::uint8_t { Version, Played, Reply, Value, Best, Verdict, Kind, Proof, Count };
};

std::string writeLine(std::span<const Move> line, RuleSet rules) {
  std::vector<std::string> words;
  for (const Move move : line) words.push_back(writeUci(move, rules));
  return join(words, " ");
}

std::optional<Centipawns> readValue(std::string_view text) {
  const bool negative = text.starts_with('-');
  const std::optional<int> size = parseCount(text.substr(negative ? 1 : 0), kMate);
  return size && negative ? -*size : size;
}

/// Whether it has all that its words need.
bool canBeTold(const Ply& ply, const Reason& reason) {
  if (isAboutMate(reason.kind)) return !reason.line.empty();
  if (isAboutMaterial(reason.kind)) return !reason.line.empty() && pointsWon(ply, reason) > 0;
  if (isMissed(reason.kind) && reason.line.empty()) return false;
  const bool hasKings = startOfProof(ply, reason.kind).board().of(PieceKind::King).several();
  return hasKings && (reason.draw || !reason.facts.empty());
}

/// Version 1 kept only a kind and a line, so its tactics are named now.
void completeFirstVersion(const Ply& ply, Reason& reason) {
  if (reason.kind == ReasonKind::AllowsStalemate) {
    reason.draw = Draw::Stalemate;
  } else if (isAboutMate(reason.kind) || isAboutMaterial(reason.kind)) {
    reason = tacticalReason(ply.position.board(), ply, reason.kind, reason.line);
  }
}

std::optional<ReviewedMove> readMoveOf(const Ply& ply, std::string_view text) {
  const std::vector<std::string> parts = split(text.substr(0, kLongestText), ';');
  if (parts.size() < Field::Count ||
      (parts[Field::Version] != "1" && parts[Field::Version] != kFormat) ||
      parts[Field::Played] != writeUci(ply.move, ply.position.rules())) {
    return std::nullopt;
  }
  const std::optional<Centipawns> reply = readValue(parts[Field::Reply]);
  const std::optional<Centipawns> value = readValue(parts[Field::Value]);
  const Result<std::vector<Move>> best = readMoves(ply.position, splitWords(parts[Field::Best]));
  if (!reply || !value || !best || best->empty()) return std::nullopt;

  ReviewedMove move{.ply = ply, .best = {*value, *best}, .reply = *reply};
  move.judgement = valueNamed<Judgement>(kJudgementNames, parts[Field::Verdict]);
  if (parts[Field::Verdict].empty() == move.judgement.has_value()) return std::nullopt;
  const auto kind = valueNamed<ReasonKind>(kReasonKindNames, parts[Field::Kind]);
  if (kind && kind != ReasonKind::AllowsDefence) {
    const Result<std::vector<Move>> line =
        readMoves(startOfProof(ply, *kind), splitWords(parts[Field::Proof]));
    if (line && std::ranges::find(*line, kNoMove) == line->end())
      move.reason = {.kind = *kind, .line = *line};
  }
  for (const std::string& finding : std::span(parts).subspan(Field::Count))
    readFinding(move, finding);
  if (move.reason && parts[Field::Version] != kFormat) completeFirstVersion(ply, *move.reason);
  if (move.reason && !canBeTold(ply, *move.reason)) move.reason.reset();
  return move;
}

}  // namespace

std::string saveReviewedMove(const ReviewedMove& move) {
  const RuleSet rules = move.ply.position.rules();
  std::vector<std::string> parts{std::string(kFormat)};
  parts.resize(Field::Count);
  parts[Field::Played] = writeUci(move.ply.move, rules);
  parts[Field::Reply] = std::to_string(move.reply);
  parts[Field::Value] = std::to_string(move.best.value);
  parts[Field::Best] = writeLine(move.best.moves, rules);
  if (move.judgement) parts[Field::Verdict] = nameOf(*move.judgement);
  if (move.reason) {
    parts[Field::Kind] = nameOf(move.reason->kind);
    parts[Field::Proof] = writeLine(move.reason->line, rules);
  }
  for (const std::string& finding : writeFindings(move)) parts.push_back(finding);
  return join(parts, ";");
}

Result<std::vector<ReviewedMove>> restoreReview(std::span<const Ply> plies,
                                                std::span<const std::string> saved) {
  if (saved.size() != plies.size()) return Error{cause::kBadSavedReview};
  std::vector<ReviewedMove> moves;
  for (std::size_t i = 0; i < plies.size(); ++i) {
    std::optional<ReviewedMove> move = readMoveOf(plies[i], saved[i]);
    if (!move) return Error{cause::kBadSavedReview};
    moves.push_back(std::move(*move));
  }
  return moves;
}

}  // namespace malpan
