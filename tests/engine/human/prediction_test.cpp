#include "human/prediction.hpp"

#include <cmath>
#include <memory>
#include <set>

#include "base/checksum.hpp"
#include "cli/built_in_network.hpp"
#include "human/causes.hpp"
#include "notation/move_writer.hpp"
#include "support.hpp"

namespace malpan {
namespace {

std::vector<PredictedMove> predictedIn(const Game& game, int rating,
                                       const HumanModel& model = *builtInHumanModel()) {
  const std::vector<Move> moves = game.record().moves();
  const std::vector<Position> positions = positionsAlong(game.record().start(), moves);
  return predict(model, builtInNetwork().get(), {.positions = positions, .moves = moves}, rating);
}

double chanceOf(std::string_view move, const Game& game, int rating) {
  const std::vector<PredictedMove> moves = predictedIn(game, rating);
  const auto found = std::ranges::find(moves, moveOf(game.position(), move), &PredictedMove::move);
  return static_cast<double>(found->odds) / static_cast<double>(totalOdds(moves));
}

MoveValues glanceAt(std::string_view fen, std::string_view move) {
  const Position position = positionOf(fen);
  const MoveList moves(position);
  std::vector<MoveValues> values;
  std::make_unique<Lookahead>()->append(builtInNetwork().get(), position, moves, values);
  return values.begin()[std::ranges::find(moves, moveOf(position, move)) - moves.begin()];
}

TEST_CASE("Whole numbers give e to a power, to a part in a thousand", "[human]") {
  for (int shortfall = 0; shortfall < 13 * HumanModel::kLogitUnit; shortfall += 97) {
    const double wanted = std::exp(-1.0 * shortfall / HumanModel::kLogitUnit) * kFullOdds;
    REQUIRE(std::abs(static_cast<double>(oddsAt(shortfall)) / wanted - 1) < 1e-3);
  }
  CHECK(oddsAt(1 << 30) == 1);
}

TEST_CASE("The lookahead plays out captures, and sees a mate in one for either side", "[human]") {
  const MoveValues grab = glanceAt("r3k3/8/2p5/3p4/8/8/3Q4/4K3 w - - 0 1", "Qxd5");
  CHECK(grab.standing > 0);
  CHECK(grab.settled < 0);
  CHECK(glanceAt("r5k1/5ppp/8/8/8/8/1P3PPP/6K1 w - - 0 1", "b3").settled == -kLookaheadMate);
  CHECK(glanceAt("6k1/5ppp/8/8/8/8/7R/4K3 w - - 0 1", "Ra2").unanswered == kLookaheadMate);
  CHECK(glanceAt("7k/8/5K2/6Q1/8/8/8/8 w - - 0 1", "Qg6").settled == kDraw);
}

TEST_CASE("Every feature has a row of its own in the model", "[human]") {
  const auto lookahead = std::make_unique<Lookahead>();
  std::vector<Position> positions;
  forRandomPositions(RuleSet::Chess960, 1, [&](const Position& position) {
    const MoveList moves(position);
    if (moves.size() == 0) return;
    positions.assign(1, position);
    std::vector<MoveValues> values;
    lookahead->append(nullptr, position, moves, values);
    const GameHistory history{.positions = positions, .moves = {}};
    const FeatureExtractor extractor(history, values);
    FeatureList list;
    extractor.describePosition(1500, list);
    REQUIRE(list.rows() == kPositionFeatures);
    REQUIRE(std::ranges::max(list.active()) < kPositionFeatures);
    extractor.describeMove(*moves.begin(), values[0], list);
    REQUIRE(list.rows() == kMoveFeatures);
    REQUIRE(std::ranges::max(list.active()) < kMoveFeatures);
    REQUIRE(list.active()[1] < kSquareFeatures);
  });
}

TEST_CASE("Each legal move is predicted once, the likeliest first", "[human]") {
  REQUIRE(builtInHumanModel());
  for (const std::string_view fen :
       {kStartFen, kKiwipete, {"R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1"}}) {
    const Game game = gameOf(RuleSet::Standard, fen);
    const std::vector<PredictedMove> moves = predictedIn(game, 1500);
    std::set<std::string> named;
    for (const PredictedMove& each : moves) named.insert(writeUci(each.move, RuleSet::Standard));
    CHECK(named.size() == game.legalMoves().size());
    CHECK(moves.size() == named.size());
    CHECK(std::ranges::is_sorted(moves, std::greater(), &PredictedMove::odds));
  }
  CHECK(predictedIn(gameOf(RuleSet::Standard, "", "f3 e5 g4 Qh4"), 1500).empty());
}

TEST_CASE("It knows what people play, and that the weak miss more", "[human]") {
  CHECK(chanceOf("e4", gameOf(RuleSet::Standard), 1500) > 0.4);
  CHECK(chanceOf("Qxd5", gameOf(RuleSet::Standard, "", "e4 d5 exd5"), 1200) > 0.5);
  const Game scholars = gameOf(RuleSet::Standard, "", "e4 e5 Bc4 Nc6 Qh5");
  CHECK(chanceOf("Nf6", scholars, 800) > 2 * chanceOf("Nf6", scholars, 2200));
  const Game opened = gameOf(RuleSet::Standard, "", "e4");
  CHECK(chanceOf("c5", opened, 2200) > 2 * chanceOf("c5", opened, 900));
}

TEST_CASE("A rating is held within those that the model knows", "[human]") {
  const Game game = gameOf(RuleSet::Standard, kKiwipete);
  CHECK(chanceOf("Bxa6", game, 1) == chanceOf("Bxa6", game, kLowestKnownRating));
  CHECK(chanceOf("Bxa6", game, 9999) == chanceOf("Bxa6", game, kHighestKnownRating));
  CHECK(chanceOf("Bxa6", game, 1) != chanceOf("Bxa6", game, 9999));
}

TEST_CASE("No weights can overflow a sum", "[human]") {
  for (const int weight : {127, -127}) {
    const HumanModel extreme{std::vector(HumanModel::kWeights, static_cast<std::int8_t>(weight))};
    CHECK(predictedIn(gameOf(RuleSet::Standard, kKiwipete), 1500, extreme).size() == 48);
  }
}

TEST_CASE("Only a whole model is read", "[human]") {
  const std::string file(builtInHumanModelFile());
  std::string changed = file;
  changed[file.size() / 2] ^= 1;
  const std::string cut = file.substr(0, 5000);
  for (const std::string& bytes : {std::string(), file.substr(0, 7), cut, cut + checksumOf(cut),
                                   changed, std::string(builtInNetworkFile())}) {
    CHECK(failsWith(readHumanModel(bytes), cause::kNotAHumanModel));
  }
}

}  // namespace
}  // namespace malpan
