#include "notation/fen.hpp"

#include "rules/move_list.hpp"
#include "target.hpp"

namespace malpan::fuzz {
namespace {

void expectFenComesBack(const Position& position) {
  const std::string fen = writeFen(position);
  const Result<ValidSetup> again = readFen(fen, position.rules());
  expect(again && again->warnings.empty(), "a written FEN is read without a warning", fen);
  expect(again->position.repeats(position), "a written FEN holds the position", fen);
  expect(writeFen(again->position) == fen, "a FEN is written the same way twice", fen);
}

bool checkFen(std::string_view input) {
  const Result<Setup> setup = parseFen(input);
  if (!setup) {
    expectClear(setup.error());
    return false;
  }
  const std::string written = writeFen(*setup);
  const Result<Setup> again = parseFen(written);
  expect(again && writeFen(*again) == written, "a set-up comes back as written", written);

  for (const RuleSet rules : kRuleSets) {
    const Result<ValidSetup> valid = validate(*setup, rules);
    if (!valid) {
      expectClear(valid.error());
      continue;
    }
    for (const Error& warning : valid->warnings) expectClear(warning);
    expectFenComesBack(valid->position);
    for (const Move move : MoveList(valid->position)) {
      expectFenComesBack(valid->position.after(move));
    }
  }
  return true;
}

}  // namespace

Target fenTarget() {
  Target target{.name = "fen",
                .check = checkFen,
                .seeds = {"“4k3/8/8/8/8/8/8/RR2K2R w KB - 999999 999999”\r\n",
                          "\ufeff8/8/8/K2pP2r/8/8/8/7k  w － d6"}};
  for (const Position& position : awkwardPositions()) target.seeds.push_back(writeFen(position));
  return target;
}

}  // namespace malpan::fuzz
