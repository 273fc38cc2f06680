#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "messages/wording.hpp"
#include "pgn/reader.hpp"
#include "rules/position.hpp"

// What must hold of each parser, whatever it is given. libFuzzer and the seeded tests share these.

namespace malpan::fuzz {

struct Target {
  std::string_view name;
  /// Throws if something does not hold. Returns whether the input was accepted.
  bool (*check)(std::string_view input);
  /// Good input, for mutations to start from.
  std::vector<std::string> seeds;
  /// How many mutations the seeded test tries.
  int rounds = 300;
};

Target commandsTarget();
Target fenTarget();
Target sanTarget();
Target pgnTarget();
Target uciTarget();
Target networkTarget();
Target reviewTarget();
Target puzzleTarget();
Target exerciseTarget();
Target modelTarget();
Target bookTarget();
Target catalogueTarget();

/// Those of the parsers that are written in C++.
std::vector<Target> engineTargets();

void expect(bool holds, std::string_view property, std::string_view detail = {});

void expectUtf8(std::string_view text);

/// It has been given the whole of some PGN that we wrote.
PgnReader readerOfWritten(std::string_view pgn);

/// A code, and one short line in each language.
void expectClear(const Error& error);

/// Positions with castling, promotions, en passant, pins, pieces that share a target, and a
/// captured king.
std::span<const Position> awkwardPositions();

}  // namespace malpan::fuzz
