#include "pgn/reader.hpp"
#include "pgn/writer.hpp"
#include "report/pgn_report.hpp"
#include "target.hpp"

namespace malpan::fuzz {
namespace {

void expectPgnComesBack(const PgnEntry& entry) {
  const std::string written = writePgn(entry.game);
  expectUtf8(written);
  PgnReader reader = readerOfWritten(written);
  const std::optional<PgnEntry> again = reader.next();
  expect(again && !again->error, "written PGN is read without an error", written);
  if (!again) return;
  expect(!reader.next(), "one game is written as one", written);
  expect(again->plies() == entry.plies() && again->last.repeats(entry.last),
         "written PGN holds the game", written);
  const std::string rewritten = writePgn(again->game);
  expect(rewritten == written, "PGN is written the same way twice", written + "\n\n" + rewritten);
}

/// Every entry's report, from text that arrives so many bytes at a time.
std::string reportsInPieces(std::string_view input, std::size_t size) {
  std::string reports;
  PgnReader reader;
  for (std::size_t at = 0; at <= input.size(); at += size) {
    expect(static_cast<bool>(reader.append(input.substr(at, size))), "a piece of text is taken");
    if (at + size > input.size()) reader.finish();
    while (const std::optional<PgnEntry> entry = reader.next()) {
      reports += reportEntry(*readLanguage("ko"), *entry);
    }
  }
  return reports;
}

bool checkPgn(std::string_view input) {
  PgnReader reader;
  if (const Result<Done> taken = reader.append(input); !taken) {
    expectClear(taken.error());
    return false;
  }
  reader.finish();
  bool accepted = false;
  std::size_t games = 0;
  std::string reports;
  while (const std::optional<PgnEntry> entry = reader.next()) {
    expect(++games <= input.size(), "the reader moves on");
    reports += reportEntry(*readLanguage("ko"), *entry);
    for (const Error& warning : entry->warnings) expectClear(warning);
    if (entry->error) expectClear(*entry->error);
    // Import offers what came before an error, so that too must be whole.
    expectPgnComesBack(*entry);
    accepted = accepted || !entry->error;
  }
  expectUtf8(reports);
  expect(reportsInPieces(input, 1 + input.size() % 97) == reports, "pieces read as the whole does");
  return accepted;
}

}  // namespace

Target pgnTarget() {
  return {
      .name = "pgn",
      .check = checkPgn,
      .seeds = {
          // NOLINTNEXTLINE(bugprone-suspicious-missing-comma): each seed takes several lines.
          "[Event \"A \\\"B\\\"\"]\n[White \"Café\"]\n[Result \"1-0\"]\n\n{Before} 1. e4 $1 "
          "{[%clk 0:04:58.5] [%eval -0.17,20] [%cal Ge2e4,Rd5] [%x y] a &#125; b} e5!? (1... c5 "
          "2. Nf3 ({} {or} 2. c3 ±) --) 2. Bc4 ; rest\n% skip\nNc6 3. Qh5 Nf6?? 4. Qxf7# 1-0 "
          "{end}\n",
          "My games\n\n[Variant \"Chess960\"]\n[FEN \"1r2k1r1/pppppppp/8/8/8/8/PPPPPPPP/1R3KR1 b "
          "GBgb - 0 9\"]\n\n9... O-O-O 10. 0-0 {[%eval #-3] [%csl Yd4]\n\n한글} ½–½\n\n"
          "Next\n[Variant “King Capture”]\n1.e4 f6 2.♕h5 a6 3.Qxe8 *",
          "[pgn]1. d4<br>d5&nbsp;2. nf3 N[/pgn]\r\n\r\n1. e4 0-1\r\n[FEN \"7k/4P3/8/8/8/8/8/K7 w - "
          "-\"] 1. e8(Q)+ {\\} a}",
          "<p>[White &quot;A&amp;B&quot;]]<br />\n[Date \"2026.31.12\"]</p>1. e4 (0:03) e5 2. Sf3 "
          "D (2... Sc6 {x}) "
          "<> ~ 3. De2 {[%tqu \"a]\",\"b\"] c} Ke5 1-0",
          "6k1/5ppp/8/8/8/8/8/R3K3 w Q - bm Ra8#; id \"a;b\"; hmvc 3;\n4k3/8/8/8/8/8/4P3/4K3 w - - "
          "0 1\n1. e4 Крe7\n[Result \"0-0\"]\n0-0"}};
}

}  // namespace malpan::fuzz
