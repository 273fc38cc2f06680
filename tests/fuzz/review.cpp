#include "base/text.hpp"
#include "coach/saved_review.hpp"
#include "coach/shapes.hpp"
#include "messages/coaching.hpp"
#include "notation/fen.hpp"
#include "notation/typed_move.hpp"
#include "pgn/reader.hpp"
#include "pgn/writer.hpp"
#include "report/annotation.hpp"
#include "target.hpp"

namespace malpan::fuzz {
namespace {

void expectReviewIsWritten(const Ply& ply, std::span<const ReviewedMove> review) {
  for (const Catalogue& catalogue : builtInLanguages()) {
    PgnGame game{.tags = {}, .tree = MoveTree(ply.position)};
    game.tree.append(kRoot, ply.move);
    annotateWithReview(&catalogue, game, review);
    const std::string pgn = writePgn(game);
    const std::optional<PgnEntry> entry = readerOfWritten(pgn).next();
    expect(entry && !entry->error && entry->plies() == 1, "an annotated game is read", pgn);
  }
}

/// A FEN, and on the next line the saved review of a move from there.
bool checkReview(std::string_view input) {
  const std::vector<std::string> lines = split(input, '\n');
  const std::vector<std::string> fields = split(lines.back(), ';');
  if (fields.size() < 2) return false;
  bool accepted = false;
  for (const RuleSet rules : kRuleSets) {
    const Result<ValidSetup> setup = readFen(lines.front(), rules);
    const Result<Move> move = setup ? readMoveOrPass(setup->position, fields[1]) : setup.error();
    if (!move) continue;
    const Ply ply{.position = setup->position, .move = *move};
    const Result<std::vector<ReviewedMove>> review = restoreReview({&ply, 1}, {&lines.back(), 1});
    if (!review) {
      expectClear(review.error());
      continue;
    }
    const std::string saved = saveReviewedMove(review->front());
    const Result<std::vector<ReviewedMove>> again = restoreReview({&ply, 1}, {&saved, 1});
    expect(again && saveReviewedMove(again->front()) == saved, "a saved review comes back", saved);
    expectReviewIsWritten(ply, *review);
    if (const std::optional<Reason>& reason = review->front().reason) {
      expect(!describeReasonPlainly(english(), ply, *reason).empty(), "a reason has plain words",
             saved);
      expect(!shapesOf(ply, *reason).empty(), "a reason is drawn", saved);
    }
    accepted = true;
  }
  return accepted;
}

}  // namespace

Target reviewTarget() {
  return {
      .name = "review",
      .check = checkReview,
      .seeds = {("r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3\n"
                 "1;g8f6;31999;9;g7g6 h5f3;blunder;allows-mate;h5f7"),
                "6k1/5ppp/8/8/8/8/8/R3K3 w - -\n1;a1a2;-500;31999;a1a8;mistake;missed-mate;a1a8",
                ("r3k3/7p/8/3N4/8/8/7P/4K3 b - -\n"
                 "1;h7h6;300;200;e8d7;blunder;loses-material;d5c7 e8d7 c7a8"),
                ("r3k3/7p/8/3N4/8/8/7P/4K3 w - -\n"
                 "1;h2h3;200;300;d5c7;inaccuracy;missed-material;d5c7 e8d7 c7a8"),
                ("r3k3/7p/8/3N4/8/8/7P/4K3 b - -\n"
                 "2;h7h6;300;200;e8d7;blunder;loses-material;d5c7 e8d7 c7a8;"
                 "fork 1 Nc7 ke8 ra8;ignored-threat 1 Nd5 Nc7;parries K"),
                ("8/8/4k3/8/8/4K3/4P3/8 w - -\n"
                 "2;e3f2;0;900;e3e4 e6d6;blunder;positional;e6e5;"
                 "opposition misses Ke4 e6;takes-opposition K"),
                "8/8/4k3/8/8/4K3/4P3/8 w - -\n2;e3e4;-900;900;e3e4;;;;only-move;book",
                ("8/8/8/3k4/4n3/8/8/K3R1N1 w - -\n"
                 "2;e1e4;0;400;g1f3;blunder;allows-draw;d5e4;dead-position"),
                "7k/8/6K1/8/8/8/8/5Q2 w - -\n1;f1f7;0;31999;f1f8;blunder;allows-stalemate;"}};
}

}  // namespace malpan::fuzz
