#include "pgn/reader.hpp"
#include "pgn/writer.hpp"
#include "report/pgn_report.hpp"
#include "target.hpp"

namespace malpan::fuzz {
namespace {

void expectPgnComesBack(const PgnEntry& entry) {
  const std::string written = writePgn(entry.game);
  expectUtf8(written);
  const Result<std::string> prepared = preparePgn(written);
  expect(prepared && *prepared == written, "written PGN is taken as it is", written);

  PgnReader reader(written);
  const std::optional<PgnEntry> again = reader.next();
  expect(again && !again->error, "written PGN is read without an error", written);
  if (!again) return;
  expect(!reader.next(), "one game is written as one", written);
  expect(again->plies() == entry.plies() && again->last.repeats(entry.last),
         "written PGN holds the game", written);
  const std::string rewritten = writePgn(again->game);
  expect(rewritten == written, "PGN is written the same way twice", written + "\n\n" + rewritten);
}

bool checkPgn(std::string_view input) {
  const Result<std::string> prepared = preparePgn(std::string(input));
  if (!prepared) {
    expectClear(prepared.error());
    return false;
  }
  bool accepted = false;
  std::size_t games = 0;
  PgnReader reader(*prepared, [](std::string_view /*bytes*/) { return "한글"; });
  while (const std::optional<PgnEntry> entry = reader.next()) {
    expect(++games <= prepared->size(), "the reader moves on");
    expectUtf8(reportEntry(Language::Korean, *entry));
    for (const Error& warning : entry->warnings) expectClear(warning);
    if (entry->error) {
      expectClear(*entry->error);
    } else {
      expectPgnComesBack(*entry);
      accepted = true;
    }
  }
  return accepted;
}

}  // namespace

Target pgnTarget() {
  using namespace std::string_literals;
  return {
      .name = "pgn",
      .check = checkPgn,
      .seeds = {
          "[Event \"A \\\"B\\\"\"]\n[White \"Caf\xe9\"]\n[Result \"1-0\"]\n\n{Before} 1. e4 $1 "
          "{[%clk 0:04:58.5] [%eval -0.17,20] [%cal Ge2e4,Rd5] [%x y] a &#125; b} e5!? (1... c5 "
          "2. Nf3 ({} {or} 2. c3 ±) --) 2. Bc4 ; rest\n% skip\nNc6 3. Qh5 Nf6?? 4. Qxf7# 1-0 "
          "{end}\n",
          "My games\n\n[Variant \"Chess960\"]\n[FEN \"1r2k1r1/pppppppp/8/8/8/8/PPPPPPPP/1R3KR1 b "
          "GBgb - 0 9\"]\n\n9... O-O-O 10. 0-0 {[%eval #-3] [%csl Yd4]\n\n\xc7\xd1\xb1\xdb} ½–½\n\n"
          "Next\n[Variant “King Capture”]\n1.e4 f6 2.♕h5 a6 3.Qxe8 *",
          "[pgn]1. d4<br>d5&nbsp;2. nf3 N[/pgn]\r\n\r\n1. e4 0-1\r\n[FEN \"7k/4P3/8/8/8/8/8/K7 w - "
          "-\"] 1. e8(Q)+ {\\} a}",
          "\xff\xfe\x31\0.\0e\0\x34\0 \0*\0"s}};
}

}  // namespace malpan::fuzz
