#include "report/annotation.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "messages/coaching.hpp"
#include "notation/move_writer.hpp"

namespace malpan {
namespace {

/// "?!", "?" and "??".
constexpr std::array<Nag, kJudgementNames.size()> kJudgementNags{6, 2, 4};
constexpr Nag kLastJudgingNag = 6;

bool isJudged(const Notes& notes) {
  return std::ranges::any_of(notes.nags,
                             [](Nag nag) { return nag >= 1 && nag <= kLastJudgingNag; });
}

/// A variation must not lengthen the game, so at its end one branches off by repeating the last
/// move. A tree that is full takes as much of the line as it can.
void addLine(MoveTree& tree, NodeId from, std::span<const Move> line) {
  const NodeId end = tree.endOfLine(kRoot);
  for (const Move move : line) {
    if (from == end) {
      const NodeId parent = tree.parent(end);
      std::optional<NodeId> twin = tree.nextSibling(end);
      while (twin && tree.move(*twin) != tree.move(end)) twin = tree.nextSibling(*twin);
      if (!twin && !tree.requireRoom(parent, 1)) return;
      from = twin ? *twin : tree.append(parent, tree.move(end));
    }
    const Result<NodeId> next = tree.play(from, move);
    if (!next) return;
    from = *next;
  }
}

const char* accuracyTagOf(Side side) {
  return side == Side::White ? "WhiteAccuracy" : "BlackAccuracy";
}

/// The page has only one language at hand, so a verdict in another is known by the move that it
/// names.
bool namesMoveOfVerdict(const std::string& comment, const ReviewedMove& move) {
  const bool missed = move.reason && isMissed(move.reason->kind);
  const Move named = missed ? move.ply.move : move.best.moves[0];
  return comment.find(writeSan(move.ply.position, named)) != std::string::npos;
}

void addVerdict(Language language, Notes& notes, const ReviewedMove& move, Judgement judgement,
                bool wasReviewed) {
  if (!isJudged(notes)) {
    notes.nags.push_back(kJudgementNags[static_cast<std::size_t>(judgement)]);
  } else if (wasReviewed && namesMoveOfVerdict(notes.comment, move)) {
    return;
  }
  const std::string verdict = describeVerdict(language, move);
  if (notes.comment.find(verdict) != std::string::npos) return;
  notes.comment = notes.comment.empty() ? verdict : verdict + ' ' + notes.comment;
}

void addTag(Tags& tags, std::string_view name, const std::string& value) {
  // A game that has its fill of tags goes without.
  if (tags.find(name) == nullptr && tags.hasRoomFor(name)) tags.set(name, value);
}

}  // namespace

void annotateWithReview(Language language, PgnGame& game, std::span<const ReviewedMove> review) {
  // The comments' moves must read like those around them.
  const Catalogue forPgn{language->tag, language->messages};
  MoveTree& tree = game.tree;
  const std::vector<NodeId> nodes = tree.pathTo(tree.endOfLine(kRoot));
  for (std::size_t i = 0; i < review.size(); ++i) {
    const ReviewedMove& move = review[i];
    Notes& notes = tree.annotate(nodes[i]);
    if (!notes.evaluation && move.reply != matedAt(0)) notes.evaluation = move.evaluation();
    if (move.praise && move.praise != Praise::PunishedError && !isJudged(notes))
      notes.nags.push_back(kGoodMoveNag);
    if (!move.judgement) continue;
    const bool wasReviewed = game.tags.find(accuracyTagOf(move.side())) != nullptr;
    addVerdict(&forPgn, notes, move, *move.judgement, wasReviewed);
    const bool missed = move.reason && isMissed(move.reason->kind);
    addLine(tree, tree.parent(nodes[i]), missed ? move.reason->line : move.best.moves);
    if (move.reason && !missed) addLine(tree, nodes[i], move.reason->line);
  }

  for (const Side side : kSides) {
    const std::optional<Percent> accuracy = accuracyOf(review, side);
    if (!accuracy) continue;
    addTag(game.tags, "Annotator", "Malpan");
    addTag(game.tags, accuracyTagOf(side), writeDecimal(inTenths(*accuracy), 1));
  }
}

}  // namespace malpan
