#include "coach/reason.hpp"

#include "base/text.hpp"
#include "coach/shapes.hpp"
#include "messages/coaching.hpp"
#include "notation/typed_move.hpp"
#include "support.hpp"

namespace malpan {
namespace {

using enum ReasonKind;

struct Claim {
  std::string_view fen;
  std::string_view move;
  ReasonKind kind;
  std::string_view line;
  RuleSet rules = RuleSet::Standard;
};

std::pair<Ply, Reason> reasonFor(const Claim& claim) {
  const Position position = positionOf(claim.fen, claim.rules);
  const Ply ply{position, moveOf(position, claim.move)};
  const auto line = readMoves(startOfProof(ply, claim.kind), splitWords(claim.line));
  REQUIRE(refusalOf(line) == "accepted");
  return {ply, tacticalReason(position.board(), ply, claim.kind, *line)};
}

/// The first motif, and the words.
std::string wordsFor(const Claim& claim, Language language = english()) {
  const auto [ply, reason] = reasonFor(claim);
  return std::string(reason.tactics.empty() ? "none" : nameOf(reason.tactics[0].motif)) + ": " +
         describeReason(language, ply, reason);
}

constexpr Claim kHungBishop{"4k3/pp3ppp/2q5/8/2B5/8/PP1N1PPP/3QK3 w - -", "Nf3", LosesMaterial,
                            "Qxc4"};
constexpr Claim kFork{"r3k3/pp3ppp/8/3N4/8/8/PP3PPP/4K3 b - -", "h6", LosesMaterial,
                      "Nc7+ Kd7 Nxa8"};
constexpr Claim kTrade{"4k3/pp3ppp/3p4/4p3/8/5N2/PP3PPP/4K3 w - -", "Nxe5", LosesMaterial, "dxe5"};

TEST_CASE("A piece that is hung, or not taken, is named with its square", "[coach]") {
  CHECK(wordsFor(kHungBishop) ==
        "hanging-piece: Nf3 leaves the bishop on c4 undefended: Qxc4 wins it.");
  CHECK(wordsFor({"4k3/pp3ppp/2q5/8/2B5/8/PP3PPP/3QK3 b - -", "a6", MissedMaterial, "Qxc4"}) ==
        "hanging-piece: a6 misses Qxc4, which wins the undefended bishop on c4.");
}

TEST_CASE("A defended piece is not called undefended", "[coach]") {
  CHECK(wordsFor({"4k3/8/2p5/8/4P3/8/8/3QK3 w - -", "Qd5", LosesMaterial, "cxd5 exd5"}) ==
        "hanging-piece: Qd5 leaves the queen on d5 to be taken: cxd5 wins it for a pawn.");
}

TEST_CASE("Material is counted from before the move", "[coach]") {
  CHECK(wordsFor(kTrade) ==
        "hanging-piece: Nxe5 leaves the knight on e5 to be taken: dxe5 wins it for a pawn.");
  CHECK(wordsFor({"4k3/8/3p4/4n3/8/8/8/K3R3 w - -", "Rxe5+", LosesMaterial, "dxe5"}) ==
        "hanging-piece: Rxe5+ leaves the rook on e5 to be taken: dxe5 wins it for a knight.");
  CHECK(wordsFor({"4k3/8/8/4b3/8/8/7P/1RK4R w - -", "Rb2", LosesMaterial, "Bxb2+ Kxb2"}) ==
        "exchange: Rb2 allows Bxb2+ Kxb2. There is a trade on b2, and Black gets a rook for a "
        "bishop.");
}

TEST_CASE("Each tactic is named by what its line does", "[coach]") {
  CHECK(wordsFor(kFork) ==
        "fork: h6 allows Nc7+. The knight forks the king and the rook, and White wins a rook.");
  CHECK(wordsFor({"6k1/5p2/8/4r3/4B3/5P2/3K3P/8 w - -", "Ke3", LosesMaterial, "f5 h4 fxe4 fxe4"}) ==
        "pin: Ke3 allows f5. The bishop on e4 is pinned to the king, and Black gets a bishop for a "
        "pawn.");
  CHECK(
      wordsFor({"8/8/1q2k3/8/8/8/P6R/7K b - -", "Kf6", LosesMaterial, "Rh6+ Ke5 Rxb6"}) ==
      "skewer: Kf6 allows Rh6+. The rook skewers the king and the queen behind it, and White wins "
      "a queen.");
  CHECK(wordsFor({"3qk3/8/8/8/3P4/3B4/8/3QK3 b - -", "Qxd4", LosesMaterial, "Bb5+ Ke7 Qxd4"}) ==
        "discovered-attack: Qxd4 allows Bb5+. That uncovers the queen's attack on the queen, and "
        "White gets a queen for a pawn.");
  CHECK(wordsFor({"8/8/P1k5/8/8/8/8/K7 b - -", "Kd6", LosesMaterial, "a7 Kc7 a8=Q"}) ==
        "promotion: Kd6 allows a7 Kc7 a8=Q. A pawn promotes on a8, and White gains 8 points of "
        "material.");
}

TEST_CASE("What was missed is told as what would have been", "[coach]") {
  CHECK(
      wordsFor({"r3k3/8/8/3N4/8/8/7P/4K3 w - -", "h3", MissedMaterial, "Nc7+ Kd7 Nxa8"}) ==
      "fork: h3 misses Nc7+. The knight forks the king and the rook, and White would win a rook.");
}

TEST_CASE("A fork that wins nothing is not the reason", "[coach]") {
  CHECK(wordsFor({"r3k3/p7/8/3N4/8/7b/8/4K2R b - -", "a6", LosesMaterial, "Nc7+ Kf7 Rxh3"}) ==
        "none: a6 allows Nc7+ Kf7 Rxh3. White wins a bishop.");
}

TEST_CASE("A mate is told with its length, and a back-rank one by name", "[coach]") {
  const std::string_view backRank = "r5k1/5ppp/8/8/8/8/5PPP/3R2K1 b - -";
  CHECK(wordsFor({backRank, "Ra2", AllowsMate, "Rd8#"}) ==
        "back-rank: Ra2 allows a back-rank mate in 1: Rd8#.");
  CHECK(wordsFor({"r6k/6pp/7N/8/8/1Q6/8/6K1 w - -", "Kg2", MissedMate, "Qg8+ Rxg8 Nf7#"}) ==
        "smothered-mate: Kg2 misses a smothered mate in 2: Qg8+ Rxg8 Nf7#.");
}

TEST_CASE("In King Capture a lost king counts as mate", "[coach]") {
  const RuleSet rules = RuleSet::KingCapture;
  CHECK(wordsFor({"4k3/p7/8/7Q/8/8/8/4K3 b - -", "a6", AllowsMate, "Qxe8", rules}) ==
        "hanging-king: a6 leaves the king on e8 to be taken: Qxe8#.");
  CHECK(wordsFor({"4k3/p7/8/7Q/8/8/8/4K3 w - -", "Qh1", MissedMate, "Qxe8", rules}) ==
        "hanging-king: Qh1 misses Qxe8#, which takes the king on e8.");
}

TEST_CASE("Reasons read naturally in Korean", "[coach]") {
  CHECK(wordsFor(kFork, inKorean()) ==
        "fork: h6은 Nc7+을 허용합니다. 나이트가 킹과 룩을 포크하여 백이 룩을 얻습니다.");
  CHECK(wordsFor(kTrade, inKorean()) ==
        "hanging-piece: Nxe5를 두면 e5의 나이트가 dxe5에 잡히고, 대가는 폰뿐입니다.");
}

TEST_CASE("A beginner is told of pieces by name, with no notation and no numbers", "[coach]") {
  const auto plainly = [](const Claim& claim) {
    const auto [ply, reason] = reasonFor(claim);
    return describeReasonPlainly(english(), ply, reason);
  };
  CHECK(plainly(kHungBishop) == "Your bishop can be taken by the queen.");
  CHECK(plainly(kFork) ==
        "The knight can attack your king and your rook at once. You lose a rook.");
  CHECK(plainly({"r5k1/5ppp/8/8/8/8/5PPP/3R2K1 b - -", "Ra2", AllowsMate, "Rd8#"}) ==
        "You can be checkmated by the rook. Your king is stuck behind its own pieces.");
}

TEST_CASE("A reason is drawn as its first move, and what that aims at", "[coach]") {
  const auto drawn = [](const Claim& claim) {
    const auto [ply, reason] = reasonFor(claim);
    std::vector<std::string> shapes;
    for (const Shape& shape : shapesOf(ply, reason)) {
      std::string text = shape.from.name() + (shape.from == shape.to ? "" : shape.to.name());
      if (shape.colour != ShapeColour::Yellow) text += shape.colour == ShapeColour::Red ? '!' : '+';
      shapes.push_back(text);
    }
    return join(shapes, " ");
  };
  CHECK(drawn(kHungBishop) == "c6c4! c4");
  CHECK(drawn(kFork) == "d5c7! e8 a8 c7e8 c7a8");
  CHECK(drawn({"r6k/6pp/7N/8/8/1Q6/8/6K1 w - -", "Kg2", MissedMate, "Qg8+ Rxg8 Nf7#"}) ==
        "b3g8+ h8");
}

}  // namespace
}  // namespace malpan
