#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "messages/catalogue.hpp"
#include "messages/causes.hpp"
#include "messages/narration.hpp"
#include "messages/particles.hpp"
#include "notation/causes.hpp"
#include "support.hpp"

namespace malpan {
namespace {

std::set<std::string> placeholdersOf(std::string_view pattern) {
  std::set<std::string> found;
  for (const std::string& part : split(pattern, '{')) {
    if (part.find('}') != std::string::npos) found.insert(part.substr(0, part.find_first_of(":}")));
  }
  return found;
}

void checkTranslation(std::string_view inEnglish, std::string_view inKorean) {
  CAPTURE(inEnglish);
  CHECK_FALSE(inEnglish.empty());
  CHECK_FALSE(inKorean.empty());
  CHECK(placeholdersOf(inKorean) == placeholdersOf(inEnglish));
}

TEST_CASE("Both languages have every phrase, and tell the same facts", "[messages]") {
  for (int i = 0; i < kPhraseCount; ++i) {
    const auto phrase = static_cast<Phrase>(i);
    checkTranslation(english::patternFor(phrase), korean::patternFor(phrase));
  }
}

TEST_CASE("Every error is translated, and tells the same facts", "[messages]") {
  const std::span<const Message> translations = korean::errorMessages();
  for (const Message& message : english::errorMessages()) {
    const auto found =
        std::ranges::find(translations, std::string_view(message.cause), &Message::cause);
    REQUIRE((found != translations.end()));
    checkTranslation(message.pattern, found->pattern);
    CHECK(std::string_view(found->pattern) != message.pattern);
  }
}

TEST_CASE("Korean particles follow the sound of the word before them", "[messages]") {
  using korean::particleAfter;
  CHECK(particleAfter("룩", "은") == "은");
  CHECK(particleAfter("나이트", "은") == "는");
  CHECK(particleAfter("나이트", "이") == "가");
  CHECK(particleAfter("e2", "을") == "를");
  CHECK(particleAfter("e1", "을") == "을");
  CHECK(particleAfter("a4", "과") == "와");
  CHECK(particleAfter("퀸", "로") == "으로");
  std::string afterRanks;
  for (const Square each : Bitboard(kFileE)) afterRanks += particleAfter(each.name() + "+", "로");
  CHECK(afterRanks == "로로으로로로으로로로");
}

TEST_CASE("A refusal reads naturally in Korean", "[messages]") {
  Game game = gameOf(RuleSet::Standard);
  CHECK(say(Language::Korean, game.move("c1f4").error()) ==
        "c1의 비숍은 f4로 갈 수 없습니다. d2의 폰이 길을 막고 있습니다.");
  CHECK(say(Language::Korean, game.move("g1e2").error()) ==
        "g1의 나이트는 e2로 갈 수 없습니다. 같은 편 폰이 있습니다. 갈 수 있는 칸: f3 또는 h3.");
}

TEST_CASE("A user's text is quoted short, on one line and with nothing filled in", "[messages]") {
  const auto quoted = [](const std::string& input) {
    const std::string text = say(Language::English, Error{cause::kOffBoard, {.input = input}});
    return text.substr(0, text.find(" is not a square"));
  };
  CHECK(quoted("{side}") == "\"{side}\"");
  CHECK(quoted("a\n\x1b[2J\xff") == "\"a\ufffd\ufffd[2J\ufffd\"");
  CHECK(quoted(std::string(500, 'x')) == '"' + std::string(32, 'x') + "…\"");
}

TEST_CASE("Every kind of move is put into words", "[messages]") {
  const Game game =
      gameOf(RuleSet::Standard, "r3k3/2p5/8/3P4/8/8/6p1/4K2R b q -", "c5 dxc6 O-O-O Ke2 gxh1=N");
  std::vector<std::string> words;
  for (const Ply& ply : game.record().plies())
    words.push_back(describeMove(Language::English, ply));
  CHECK(words ==
        std::vector<std::string>{"Black pawn from c7 to c5.",
                                 "White pawn from d5 to c6 takes the pawn on c5 en passant.",
                                 "Black castles queenside.", "White king from e1 to e2.",
                                 "Black pawn on g2 takes the rook on h1. It becomes a knight."});
}

TEST_CASE("The state of a game always says whose turn it is", "[messages]") {
  const auto stateAfter = [](std::string_view moves) {
    return describeState(Language::English, gameOf(RuleSet::KingCapture, "", moves));
  };
  CHECK(stateAfter("e4 f6 Qh5") == "Black is in check.");
  CHECK(stateAfter("e4 f6 Qh5 a6") == "White to move. Black's king can be captured.");
  CHECK(stateAfter("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8").starts_with("White to move. The position"));
}

TEST_CASE("A language is named with or without its region", "[messages]") {
  CHECK(*readLanguage("ko-KR") == Language::Korean);
  CHECK(*readLanguage("EN_gb.UTF-8") == Language::English);
  CHECK(failsWith(readLanguage("kok"), cause::kUnknownLanguage));
}

}  // namespace
}  // namespace malpan
