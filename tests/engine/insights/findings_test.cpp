#include "insights/findings.hpp"

#include "insights/findings_text.hpp"
#include "insights/rating_scale.hpp"
#include "support.hpp"

namespace malpan {
namespace {

Tags tagsWith(std::string_view name, const char* value) {
  Tags tags;
  tags.set(name, value);
  return tags;
}

/// Each move is the best, and leaves White that many centipawns ahead.
GameFindings findingsOfText(const std::string& pgn, const std::vector<Centipawns>& leads = {}) {
  const PgnGame game = readGame(pgn);
  const Record record = game.tree.recordTo(game.tree.endOfLine(kRoot));
  std::vector<ReviewedMove> review;
  for (const Ply& ply : record.plies()) {
    const Centipawns lead = review.size() < leads.size() ? leads[review.size()] : 0;
    const Centipawns value = ply.position.sideToMove() == Side::White ? lead : -lead;
    review.push_back({.ply = ply, .best = {value, {ply.move}}, .reply = -value});
  }
  return findingsOf(game, review);
}

TEST_CASE("A speed goes by the time for forty moves, however the tag is written", "[insights]") {
  for (const auto& [tag, speed] :
       std::vector<std::pair<const char*, std::string_view>>{{"15+0", "bullet"},
                                                             {"120+1", "bullet"},
                                                             {"180", "blitz"},
                                                             {"300+3", "blitz"},
                                                             {"0+5", "blitz"},
                                                             {"480+0", "rapid"},
                                                             {"900+15", "classical"},
                                                             {"40/5400+30:1800+30", "classical"},
                                                             {"1/86400", "correspondence"},
                                                             {"-", "correspondence"},
                                                             {"?", "correspondence"},
                                                             {"", "correspondence"}}) {
    INFO(tag);
    CHECK(nameOf(speedOf(tagsWith("TimeControl", tag))) == speed);
  }
}

TEST_CASE("Only a chess.com rating is converted, and a tag that is no rating is none",
          "[insights]") {
  Tags tags = tagsWith("WhiteElo", "1000");
  CHECK(lichessRatingOf(tags, Side::White) == 1000);
  tags.set("Site", "Chess.com");
  CHECK(lichessRatingOf(tags, Side::White) == 1404);
  for (const char* value : {"?", "0", "-", "99999"})
    CHECK_FALSE(lichessRatingOf(tagsWith("BlackElo", value), Side::Black));
}

TEST_CASE("A move is in time trouble, rushed or considered by the clock before it", "[insights]") {
  const GameFindings found = findingsOfText(
      "[TimeControl \"600+5\"] 1. e4 {[%clk 0:10:00]} e5 2. Nf3 {[%clk 0:10:01]} Nc6 "
      "3. Bc4 {[%clk 0:00:59]} Bc5 4. c3 {[%clk 0:01:04]} Nf6 5. d3 *");
  const auto& moves = found.sides[Side::White].movesByTempo;
  CHECK(moves.values == std::array{1, 1, 1, 2});
  CHECK(found.sides[Side::Black].movesByTempo[Tempo::Unclocked] == 4);
}

TEST_CASE("A won position that is not won is thrown by one side and saved by the other",
          "[insights]") {
  const std::string moves = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 ";
  const std::vector<Centipawns> leads{0, 300, 300, 300, 299, 0};
  const GameFindings drawn = findingsOfText(moves + "1/2-1/2", leads);
  CHECK(drawn.sides[Side::White].wonUntil == 3);
  CHECK(incidenceOf(drawn, Side::White, Topic::ThrownWin).count == 1);
  CHECK(incidenceOf(drawn, Side::Black, Topic::SavedLoss).count == 1);
  CHECK(incidenceOf(drawn, Side::Black, Topic::ThrownWin).chances == 0);
  const Incidence won =
      incidenceOf(findingsOfText(moves + "1-0", leads), Side::White, Topic::ThrownWin);
  CHECK((won.count == 0 && won.chances == 1));
  CHECK(incidenceOf(findingsOfText(moves + '*', leads), Side::White, Topic::ThrownWin).chances ==
        0);
}

TEST_CASE("Only a whole game of chess is compared with other players'", "[insights]") {
  const std::string moves = " 1. e4 e5 2. d3 d6 *";
  CHECK(findingsOfText(moves).isComparable);
  CHECK(findingsOfText("[Variant \"Chess960\"] [FEN \"bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR "
                       "w KQkq - 0 1\"]" +
                       moves)
            .isComparable);
  CHECK_FALSE(
      findingsOfText("[FEN \"rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\"]" + moves)
          .isComparable);
  CHECK_FALSE(findingsOfText("1. e4 e5 *").isComparable);
}

TEST_CASE("Findings keep the date and the opening's family, and read back as they were",
          "[insights]") {
  const GameFindings found = findingsOfText(
      "[Date \"2024.3.??\"] [Opening \"B20 Grünfeld Defense: Exchange\"] "
      "[Termination \"Lee won on time\"] 1. e4 1-0");
  CHECK(found.date == 2024'03'00);
  CHECK(found.opening == "Grünfeld Defense");
  CHECK(found.endedOnTime);
  CHECK(findingsOfText("[Date \"????.??.??\"] [ECO \"C20\"] 1. e4 *").date == 0);
  const std::string text = saveFindings(found);
  CHECK(saveFindings(*restoreFindings(text)) == text);
  CHECK_FALSE(restoreFindings(text.substr(0, 30)));
  CHECK_FALSE(restoreFindings('9' + text));

  GameFindings impossible = found;
  impossible.sides[Side::White].mistakes = {{.ply = 1, .tempo = Tempo::Considered}};
  CHECK_FALSE(restoreFindings(saveFindings(impossible)));
  impossible.sides[Side::White].movesByTempo[Tempo::Considered] = 1;
  CHECK(restoreFindings(saveFindings(impossible)));
}

}  // namespace
}  // namespace malpan
