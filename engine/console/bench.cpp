#include "console/bench.hpp"

#include <array>
#include <string_view>
#include <utility>

#include "notation/fen.hpp"

namespace malpan {
namespace {

constexpr int kDepth = 12;

constexpr std::array<std::pair<RuleSet, std::string_view>, 10> kPositions{{
    {RuleSet::Standard, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -"},
    {RuleSet::Standard, "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -"},
    {RuleSet::Standard, "r1bq1rk1/pp2bppp/2n2n2/3p4/3N4/2N3P1/PP2PPBP/R1BQ1RK1 w - -"},
    {RuleSet::Standard, "2kr3r/pp1nqpp1/2p1pn1p/7P/3P4/6N1/PPPBQPP1/2KR3R w - -"},
    {RuleSet::Standard, "3r2k1/5pp1/p3b2p/1p6/4N3/1P3P2/P4KPP/2R5 b - -"},
    {RuleSet::Standard, "8/5pk1/R5p1/P6p/7P/r5P1/5PK1/8 w - -"},
    {RuleSet::Standard, "8/pp3k2/2p3p1/4K2p/2P4P/1P4P1/P7/8 w - -"},
    {RuleSet::Chess960, "nrbkqbrn/pppppppp/8/8/8/8/PPPPPPPP/NRBKQBRN w KQkq -"},
    {RuleSet::KingCapture, "r1bqk2r/ppp2ppp/2np1n2/2b1p3/2B1P3/2NP1N2/PPP2PPP/R1BQK2R w - -"},
    {RuleSet::KingCapture, "4r1k1/1P3ppp/8/3n4/8/2B5/p4PPP/3R2K1 b - -"},
}};

}  // namespace

BenchResult bench(Searcher& searcher) {
  BenchResult result;
  for (const auto& [rules, fen] : kPositions) {
    searcher.forget();
    searcher.prepare();
    const SearchReport report =
        searcher.search({.start = readFen(fen, rules)->position, .limits = {.depth = kDepth}});
    result.nodes += report.nodes;
    result.time += report.time;
  }
  return result;
}

}  // namespace malpan
