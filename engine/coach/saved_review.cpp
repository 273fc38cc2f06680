#include "coach/saved_review.hpp"

#include "base/text.hpp"
#include "coach/causes.hpp"
#include "notation/move_writer.hpp"
#include "notation/typed_move.hpp"

namespace malpan {
namespace {

constexpr std::string_view kFormat = "1";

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

std::optional<ReviewedMove> readMoveOf(const Ply& ply, std::string_view text) {
  const std::vector<std::string> parts = split(text, ';');
  if (parts.size() != Field::Count || parts[Field::Version] != kFormat ||
      parts[Field::Played] != writeUci(ply.move, ply.position.rules())) {
    return std::nullopt;
  }
  const std::optional<Centipawns> reply = readValue(parts[Field::Reply]);
  const std::optional<Centipawns> value = readValue(parts[Field::Value]);
  const Result<std::vector<Move>> best = readMoves(ply.position, splitWords(parts[Field::Best]));
  if (!reply || !value || !best || best->empty()) return std::nullopt;

  ReviewedMove move{.ply = ply, .best = {*value, *best}, .reply = *reply};
  for (const Judgement judgement : kJudgements) {
    if (parts[Field::Verdict] == nameOf(judgement)) move.judgement = judgement;
  }
  for (const ReasonKind kind : kReasonKinds) {
    if (parts[Field::Kind] != nameOf(kind)) continue;
    const Result<std::vector<Move>> line =
        readMoves(startOfProof(ply, kind), splitWords(parts[Field::Proof]));
    if (line) move.reason = proveReason(ply, kind, *line);
  }
  const bool allRead = parts[Field::Verdict].empty() != move.judgement.has_value() &&
                       parts[Field::Kind].empty() != move.reason.has_value();
  return allRead ? std::optional(move) : std::nullopt;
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
