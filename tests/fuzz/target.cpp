#include "target.hpp"

#include <algorithm>
#include <stdexcept>

#include "base/utf8.hpp"
#include "notation/fen.hpp"

namespace malpan::fuzz {

std::vector<Target> engineTargets() {
  return {commandsTarget(), fenTarget(),     sanTarget(),    pgnTarget(),
          uciTarget(),      networkTarget(), reviewTarget(), puzzleTarget(),
          exerciseTarget(), modelTarget(),   bookTarget(),   catalogueTarget()};
}

void expect(bool holds, std::string_view property, std::string_view detail) {
  if (!holds)
    throw std::logic_error("Expected that " + std::string(property).append(": ").append(detail));
}

void expectUtf8(std::string_view text) { expect(isUtf8(text), "what is written is UTF-8", text); }

PgnReader readerOfWritten(std::string_view pgn) {
  PgnReader reader;
  expect(static_cast<bool>(reader.append(pgn)), "written PGN is taken as text", pgn);
  reader.finish();
  return reader;
}

void expectClear(const Error& error) {
  constexpr std::size_t kLongestMessage = 2000;
  expect(say(english(), error) != error.cause.name, "an error has words");
  for (const Catalogue& catalogue : builtInLanguages()) {
    const std::string message = say(&catalogue, error);
    const auto isControl = [](char c) { return static_cast<unsigned char>(c) < ' '; };
    expect(!message.empty() && message.size() < kLongestMessage, "a message is short", message);
    expect(std::ranges::none_of(message, isControl), "a message is one line", message);
    expectUtf8(message);
  }
}

std::span<const Position> awkwardPositions() {
  const auto from = [](RuleSet rules, std::string_view fen) {
    return readFen(fen, rules)->position;
  };
  static const std::vector<Position> kPositions{
      startingPosition(RuleSet::Standard),
      from(RuleSet::Standard, "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -"),
      from(RuleSet::Standard, "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -"),
      from(RuleSet::Standard, "n1n5/1P5k/8/2pP4/Q2Q4/8/Q2N1N2/4K3 w - c6 99 999999"),
      from(RuleSet::Chess960, "1r2k1r1/pppppppp/8/8/8/8/PPPPPPPP/1R3KR1 b GBgb -"),
      from(RuleSet::KingCapture, "4r1k1/1P3ppp/8/3n4/8/2B5/p4PPP/3RK3 b - -"),
      from(RuleSet::KingCapture, "r3k3/7p/8/3N4/8/8/7P/4R3 w - -"),
  };
  return kPositions;
}

}  // namespace malpan::fuzz
