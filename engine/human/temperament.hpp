#pragma once

namespace malpan {

/// What turns the model's probabilities into a player of one rating.
struct Temperament {
  /// The inverse of the temperature, in per cent.
  int sharpness;
  /// A move that loses one point of Win% is thought better of this often in a thousand.
  int care;
  /// For each search, in a position of ordinary difficulty.
  int nodes;
};

Temperament temperamentAt(int rating);

}  // namespace malpan
