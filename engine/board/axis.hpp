#pragma once

#include <vector>

// Arithmetic that files and ranks share.
namespace malpan::axis {

inline constexpr int kLength = 8;

constexpr int distance(int from, int to) { return from < to ? to - from : from - to; }

template <class Coordinate>
std::vector<Coordinate> between(Coordinate from, Coordinate to) {
  const int step = from.index() < to.index() ? 1 : -1;
  std::vector<Coordinate> inner;
  for (int steps = 1; steps < from.distanceTo(to); ++steps) {
    inner.emplace_back(from.index() + steps * step);
  }
  return inner;
}

}  // namespace malpan::axis
