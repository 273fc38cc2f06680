#include "coach/saved_review.hpp"

#include "coach/causes.hpp"
#include "messages/coaching.hpp"
#include "pgn/writer.hpp"
#include "report/annotation.hpp"
#include "support.hpp"

namespace malpan {
namespace {

const std::vector<std::string> kSavedScholar{"1;g8f6;31999;9;g7g6 h5f3;blunder;allows-mate;h5f7",
                                             "1;a2a3;700;31999;h5f7;blunder;missed-mate;h5f7",
                                             "1;c6d4;31999;700;f6h5;blunder;allows-mate;h5f7"};

PgnGame scholarsGame() {
  return readGame(
      "[FEN \"r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3\"]\n"
      "3... Nf6 $5 {Mine.} 4. a3 {[%eval 9.00]} Nd4 *");
}

Record mainLineOf(const PgnGame& game) { return game.tree.recordTo(game.tree.endOfLine(kRoot)); }

TEST_CASE("A saved review comes back as it was, and only for its own moves", "[coach]") {
  const Record record = mainLineOf(scholarsGame());
  const auto review = restoreReview(record.plies(), kSavedScholar);
  REQUIRE(review);
  for (std::size_t i = 0; i < review->size(); ++i) {
    CHECK(saveReviewedMove((*review)[i]) == "2" + kSavedScholar[i].substr(1));
  }
  for (const char* damaged : {"", "3;g8f6;0;9;g7g6;;;", "1;g8h6;0;9;g7g6;;;", "1;g8f6;x;9;g7g6;;;",
                              "1;g8f6;0;9;;;;", "1;g8f6;0;9;g7g4;;;", "1;g8f6;0;9;g7g6;awful;;"}) {
    CAPTURE(damaged);
    std::vector<std::string> saved = kSavedScholar;
    saved[0] = damaged;
    CHECK(failsWith(restoreReview(record.plies(), saved), cause::kBadSavedReview));
  }
  CHECK(failsWith(restoreReview(record.plies(), std::span(kSavedScholar).first(2)),
                  cause::kBadSavedReview));
}

ReviewedMove restored(std::string_view fen, std::string_view move, const std::string& text) {
  const Position position = positionOf(fen);
  const Ply ply{position, moveOf(position, move)};
  const auto review = restoreReview({&ply, 1}, {&text, 1});
  REQUIRE(review);
  return review->front();
}

constexpr std::string_view kForked = "r3k3/7p/8/3N4/8/8/7P/4K3 b - -";
const std::string kSavedFork = ";h7h6;300;200;e8d7;blunder;loses-material;d5c7 e8d7 c7a8";

TEST_CASE("Version 1 has its tactics named as it is read", "[coach]") {
  CHECK(saveReviewedMove(restored(kForked, "h6", "1" + kSavedFork)) ==
        "2" + kSavedFork + ";fork 1 Nc7 ke8 ra8");
}

TEST_CASE("Findings are shown as they are stored, and not proved again", "[coach]") {
  const std::string text = "2" + kSavedFork + ";skewer 1 Nc7 ke8 ra8;parries K";
  const ReviewedMove move = restored(kForked, "h6", text);
  CHECK(present(move.reason).tactics[0].motif == Motif::Skewer);
  CHECK(describeBest(english(), move) == "Kd7 was best: it meets the threat.");
  CHECK(saveReviewedMove(move) == text);
}

TEST_CASE("A finding that cannot be read is left out alone", "[coach]") {
  const ReviewedMove move = restored(
      kForked, "h6", "2" + kSavedFork + ";windmill 1 Nc7 ke8;fork 9 Nc7 ke8;fork 1 Nc7 ke8 ra8");
  CHECK(present(move.reason).tactics.size() == 1);
  for (const char* reason : {"loses-material;a1a8", "zugzwang;d5c7", "positional;d5c7"}) {
    const ReviewedMove bare =
        restored(kForked, "h6", std::string("2;h7h6;300;200;e8d7;blunder;") + reason);
    CHECK((bare.judgement == Judgement::Blunder && !bare.reason));
  }
}

TEST_CASE("Annotations take nothing out, do not lengthen the game, and are added once", "[coach]") {
  PgnGame game = scholarsGame();
  const auto review = *restoreReview(mainLineOf(game).plies(), kSavedScholar);
  annotateWithReview(english(), game, review);
  CHECK(
      movetextOf(game) ==
      "3... Nf6 $5 { [%eval #1] Blunder. Nf6 allows mate in 1: Qxf7#. g6 was best. Mine. } "
      "(3... g6 4. Qf3) 4. a3 $4 { [%eval 9.00] Blunder. a3 misses mate in 1: Qxf7#. } "
      "(4. Qxf7#) 4... Nd4 $4 { [%eval #1] Blunder. Nd4 allows mate in 1: Qxf7#. Nxh5 was best. } "
      "(4... Nxh5) (4... Nd4 5. Qxf7#) *");
  CHECK(game.tags.valueOr("WhiteAccuracy") == "0.5");

  PgnGame again = readGame(writePgn(game));
  annotateWithReview(inKorean(), again, review);
  CHECK(writePgn(again) == writePgn(game));
}

}  // namespace
}  // namespace malpan
