#include <algorithm>

#include "console/commands.hpp"
#include "messages/causes.hpp"
#include "messages/narration.hpp"
#include "messages/particles.hpp"
#include "notation/causes.hpp"
#include "notation/names.hpp"
#include "support.hpp"

namespace malpan {
namespace {

TEST_CASE("Every language is built in with its keys in order", "[messages]") {
  CHECK(builtInLanguages().size() >= 2);
  for (const Catalogue& catalogue : builtInLanguages()) {
    CHECK(catalogue.messages.size() == english()->messages.size());
    CHECK(std::ranges::is_sorted(catalogue.messages, {}, &Message::key));
  }
  CHECK(say(english(), "no.such") == "no.such");
}

TEST_CASE("Every ending, rule set and command has its words", "[messages]") {
  const auto has = [](std::string_view group, std::string_view id) {
    return english()->find(std::string(group).append(id)).has_value();
  };
  for (int i = 0; i <= static_cast<int>(EndReason::Ended); ++i) {
    const auto reason = static_cast<EndReason>(i);
    CAPTURE(nameOf(reason));
    CHECK((has("win.", nameOf(reason)) || has("draw.", nameOf(reason))));
  }
  for (const RuleSet rules : kRuleSets) CHECK(has("rules.", nameOf(rules)));
  for (const Command& command : allCommands()) CHECK(has("command.", command.name()));
}

TEST_CASE("A message selects, counts and quotes", "[messages]") {
  const auto formatted = [](std::string_view message, int count) {
    const std::vector<NamedValue> values{{"n", count}, {"kind", "rook"}};
    return formatMessage(english(), message, values);
  };
  const std::string_view counted = "{n, plural, other {# men} one {a {kind, term}} =0 {none}}";
  CHECK(formatted(counted, 0) == "none");
  CHECK(formatted(counted, 1) == "a rook");
  CHECK(formatted(counted, 1000) == "1000 men");
  CHECK(formatted("{kind, select, pawn {a} other {b}}'s # '{n}' ''{n}''", 2) == "b's # {n} '2'");
  CHECK(formatted("{missing}", 0) == "{missing}");
  // One that is cut short is read as far as it goes.
  for (std::size_t size = 0; size < counted.size(); ++size) {
    CHECK(formatted(counted.substr(0, size), 1).size() <= counted.size());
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
  CHECK(say(inKorean(), game.move("c1f4").error()) ==
        "c1의 비숍은 f4로 갈 수 없습니다. d2의 폰이 길을 막고 있습니다.");
  CHECK(say(inKorean(), game.move("g1e2").error()) ==
        "g1의 나이트는 e2로 갈 수 없습니다. 같은 편 폰이 있습니다. 갈 수 있는 칸: f3 또는 h3.");
}

TEST_CASE("A user's text is quoted short, on one line and with nothing filled in", "[messages]") {
  const auto quoted = [](const std::string& input) {
    const std::string text = say(english(), Error{cause::kOffBoard, {.input = input}});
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
  for (const Ply& ply : game.record().plies()) words.push_back(describeMove(english(), ply));
  CHECK(words ==
        std::vector<std::string>{"Black pawn from c7 to c5.",
                                 "White pawn from d5 to c6 takes the pawn on c5 en passant.",
                                 "Black castles queenside.", "White king from e1 to e2.",
                                 "Black pawn on g2 takes the rook on h1. It becomes a knight."});
}

TEST_CASE("The state of a game always says whose turn it is", "[messages]") {
  const auto stateAfter = [](std::string_view moves) {
    return describeState(english(), gameOf(RuleSet::KingCapture, "", moves));
  };
  CHECK(stateAfter("e4 f6 Qh5") == "Black is in check.");
  CHECK(stateAfter("e4 f6 Qh5 a6") == "White to move. Black's king can be captured.");
  CHECK(stateAfter("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8").starts_with("White to move. The position"));
}

TEST_CASE("A language is named with or without its region", "[messages]") {
  CHECK(*readLanguage("ko-KR") == inKorean());
  CHECK(*readLanguage("EN_gb.UTF-8") == english());
  CHECK(failsWith(readLanguage("kok"), cause::kUnknownLanguage));
}

}  // namespace
}  // namespace malpan
