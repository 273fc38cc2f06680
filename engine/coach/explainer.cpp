#include "coach/explainer.hpp"

#include <algorithm>
#include <cstdlib>

#include "rules/move_list.hpp"
#include "rules/outcome.hpp"

namespace malpan {
namespace {

constexpr std::uint64_t kProbeNodes = 6000;
constexpr int kLongestMatePlies = 15;
/// The end of a search's line is barely searched, so the rest is searched again from here.
constexpr std::size_t kTrustedPlies = 8;
constexpr std::size_t kPliesToSee = 14;
/// A piece is hung if its loss is proved as quickly as this.
constexpr std::size_t kPliesToHang = 4;

class Explainer {
 public:
  Explainer(const ReviewedMove& move, std::span<const Move> replies, const Probe& probe)
      : move_(move),
        probe_(probe),
        best_(extend({}, move.best.moves)),
        played_(extend({move.ply.move}, replies)) {}

  std::optional<Reason> hungPiece() const {
    const std::optional<Piece> taken = move_.ply.position.capturedBy(move_.ply.move);
    // Giving a piece for another can be a fair way to make a won game simple.
    if (taken && taken->kind() != PieceKind::Pawn) return std::nullopt;
    std::optional<Reason> lost = material(ReasonKind::LosesMaterial);
    if (lost && lost->points > 1 && lost->line.size() <= kPliesToHang) return lost;

    // A side that is far ahead soon wins more, but would have won that anyway.
    const std::vector<Move> line = takingFreePiece();
    if (line.empty() || lastingGain(before(), line) > gainOfBest() - 2) return std::nullopt;
    return proveReason(move_.ply, ReasonKind::LosesMaterial, {line[1]});
  }

  /// The gravest that can be proved.
  std::optional<Reason> reason() const {
    std::optional<Reason> found = mate(ReasonKind::AllowsMate, move_.reply);
    if (!found) found = stalemate();
    const bool onlyDelaysWin = move_.best.value == mateAt(1) && move_.loss() < kBlunderLoss;
    if (!found && !onlyDelaysWin) found = hungPiece();
    const bool missedMore =
        found && found->kind == ReasonKind::LosesMaterial && gainOfBest() > found->points;
    if (found && !missedMore) return found;
    if (std::optional<Reason> missed = mate(ReasonKind::MissedMate, move_.best.value))
      return missed;

    std::optional<Reason> lost = material(ReasonKind::LosesMaterial);
    std::optional<Reason> missed = material(ReasonKind::MissedMaterial);
    return missed && (!lost || missed->points > lost->points) ? missed : lost;
  }

 private:
  const Position& before() const { return move_.ply.position; }
  Points gainOfBest() const { return lastingGain(before(), best_); }

  std::vector<Move> extend(std::vector<Move> line, std::span<const Move> found) const {
    std::vector<Move> more(found.begin(), found.end());
    while (true) {
      more.resize(std::min(more.size(), kTrustedPlies));
      for (const Move move : more) line.push_back(move);
      if (line.size() >= kPliesToSee) return line;
      more = probe_(line, kProbeNodes).moves;
      if (more.empty()) return line;
    }
  }

  /// A line from before the move in which the reply takes a free piece, or none. In a lost game the
  /// search may prefer another reply, so a capture also counts if it is nearly as good.
  std::vector<Move> takingFreePiece() const {
    constexpr Centipawns kLost = -600;
    constexpr Centipawns kNearly = 150;
    if (played_.size() < 2) return {};
    const Position after = before().afterRecorded(played_[0]);
    if (takesFreePiece(after, played_[1])) return played_;
    if (move_.reply > kLost) return {};
    for (const Move capture : MoveList(after)) {
      if (!takesFreePiece(after, capture)) continue;
      const std::vector<Move> start{played_[0], capture};
      const PvLine sequel = probe_(start, kProbeNodes);
      if (-sequel.value >= move_.reply - kNearly) return extend(start, sequel.moves);
    }
    return {};
  }

  /// A line from before the move, as the proof of `kind` has it.
  static std::vector<Move> proofIn(std::span<const Move> line, ReasonKind kind) {
    return {line.begin() + (isMissed(kind) ? 0 : 1), line.end()};
  }

  /// `value` is for the side that mates. A search's line can stop short of the mate, or stray from
  /// the best defence, so each step is searched until the two agree.
  std::optional<Reason> mate(ReasonKind kind, Centipawns value) const {
    if (value < mateAt(kLongestMatePlies)) return std::nullopt;
    std::vector<Move> line(isMissed(kind) ? 0 : 1, move_.ply.move);
    for (int step = 0; step <= kLongestMatePlies; ++step) {
      const PvLine found = probe_(line, kProbeNodes);
      if (!isDecisive(found.value)) break;
      const bool whole = static_cast<int>(found.moves.size()) == kMate - std::abs(found.value);
      for (const Move move : std::span(found.moves).first(whole ? found.moves.size() : 1)) {
        line.push_back(move);
      }
      if (whole) return proveReason(move_.ply, kind, proofIn(line, kind));
    }
    return std::nullopt;
  }

  std::optional<Reason> stalemate() const {
    if (move_.reply != kDraw || played_.size() > kTrustedPlies) return std::nullopt;
    const ReasonKind kind = ReasonKind::AllowsStalemate;
    return proveReason(move_.ply, kind, proofIn(played_, kind));
  }

  std::optional<Reason> material(ReasonKind kind) const {
    std::vector<Move> line = proofIn(isMissed(kind) ? best_ : played_, kind);
    const std::optional<Gain> gain =
        findGain(before().board(), startOfProof(move_.ply, kind), line);
    if (!gain) return std::nullopt;
    // What would have been lost anyway, or is won all the same, is not why the move is bad.
    const Points best = isMissed(kind) ? gain->points : gainOfBest();
    const Points played = isMissed(kind) ? lastingGain(before(), played_) : -gain->points;
    if (best <= played && !isWin(move_.best.value)) return std::nullopt;
    line.resize(gain->plies);
    return proveReason(move_.ply, kind, std::move(line));
  }

  const ReviewedMove& move_;
  const Probe& probe_;
  /// Both run from before the move.
  std::vector<Move> best_;
  std::vector<Move> played_;
};

}  // namespace

bool squandersLead(const ReviewedMove& move) {
  constexpr Centipawns kLead = 300;
  constexpr Centipawns kSquandered = 60;
  constexpr int kPliesOfDelay = 4;
  constexpr int kQuickMatePlies = 9;
  // Whatever is given up on the way to a quick mate is a sacrifice.
  if (move.isBlameless() || move.best.value < kLead || move.value() >= mateAt(kQuickMatePlies)) {
    return false;
  }
  return move.best.value - move.value() >= (isWin(move.value()) ? kPliesOfDelay : kSquandered);
}

void explain(ReviewedMove& move, std::span<const Move> replies, const Probe& probe) {
  move.judgement = judge(move);
  if (!move.judgement && !squandersLead(move)) return;

  const Explainer explainer(move, replies, probe);
  const bool mates = isWin(move.value()) && !squandersLead(move);
  if (move.judgement < Judgement::Mistake && !mates && explainer.hungPiece()) {
    move.judgement = Judgement::Mistake;
  }
  if (move.judgement) move.reason = explainer.reason();
  // There can be several mates, and the move to show is that of the proof.
  if (move.reason && move.reason->kind == ReasonKind::MissedMate)
    move.best.moves = move.reason->line;
}

}  // namespace malpan
