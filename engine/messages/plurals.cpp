#include "messages/plurals.hpp"

#include <algorithm>
#include <limits>

#include "base/text.hpp"

namespace malpan {
namespace {

int wholeOf(std::string_view digits) {
  return parseCount(digits, std::numeric_limits<int>::max()).value_or(0);
}

/// Our numbers have no exponent, and no zeros at the end of a fraction.
int operandOf(std::string_view name, std::string_view whole, std::string_view fraction) {
  if (name == "n" || name == "i") return wholeOf(whole);
  if (name == "v" || name == "w") return static_cast<int>(fraction.size());
  return name == "f" || name == "t" ? wholeOf(fraction) : 0;
}

/// `ranges` is as "0,2..4".
bool isAmong(int value, std::string_view ranges) {
  while (!ranges.empty()) {
    const std::string_view range = takePiece(ranges, ',');
    const int least = wholeOf(range.substr(0, range.find('.')));
    if (value >= least && value <= wholeOf(range.substr(range.rfind('.') + 1))) return true;
  }
  return false;
}

bool meetsCondition(std::string_view condition, std::string_view number) {
  const std::string_view whole = takePiece(number, '.');
  const std::string_view fraction = number;
  const auto next = [&condition] { return takePiece(condition, ' '); };
  for (bool all = true; !condition.empty();) {
    const std::string_view operand = next();
    int value = operandOf(operand, whole, fraction);
    std::string_view relation = next();
    if (relation == "%") {
      value %= std::max(wholeOf(next()), 1);
      relation = next();
    }
    // A range holds only whole numbers.
    const bool among = isAmong(value, next()) && (operand != "n" || fraction.empty());
    all = all && among == (relation == "=");
    if (next() == "and") continue;
    if (all) return true;
    all = true;
  }
  return false;
}

}  // namespace

std::string_view pluralCategory(std::string_view rules, std::string_view number) {
  while (!rules.empty()) {
    std::string_view rule = takePiece(rules, ';');
    const std::string_view category = trim(takePiece(rule, ':'));
    if (meetsCondition(trim(rule), number)) return category;
  }
  return "other";
}

}  // namespace malpan
