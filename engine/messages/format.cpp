#include "messages/format.hpp"

#include <algorithm>
#include <utility>

#include "messages/particles.hpp"
#include "messages/plurals.hpp"

namespace malpan {
namespace {

/// Reads a message once, from left to right. Catalogues are tested, so it reports no faults; it
/// only never reads past the end.
class Formatter {
 public:
  Formatter(Language language, std::string_view message, std::span<const NamedValue> values)
      : language_(language), rest_(message), values_(values) {}

  /// Up to the brace that closes a case. `count` is what "#" stands for, inside a plural.
  std::string text(const std::string* count) {
    std::string written;
    for (;;) {
      written += takeUntil(count != nullptr ? "{}'#" : "{}'");
      if (take('{')) {
        written += argument(count);
      } else if (take('\'')) {
        written += afterApostrophe(count != nullptr ? "{}#" : "{}");
      } else if (count != nullptr && take('#')) {
        written += *count;
      } else {
        take('}');
        return written;
      }
    }
  }

 private:
  bool take(char mark) {
    if (!rest_.starts_with(mark)) return false;
    rest_.remove_prefix(1);
    return true;
  }

  std::string_view takeUntil(std::string_view marks) {
    const std::string_view taken = rest_.substr(0, rest_.find_first_of(marks));
    rest_.remove_prefix(taken.size());
    return taken;
  }

  void skipSpace() {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\n"), rest_.size()));
  }

  /// With the space round it and any comma after it.
  std::string_view word() {
    skipSpace();
    const std::string_view taken = takeUntil(" \t\n,{}");
    skipSpace();
    take(',');
    return taken;
  }

  /// Two apostrophes are one. A single one is itself, unless it quotes a mark of the syntax.
  std::string afterApostrophe(std::string_view marks) {
    if (take('\'') || rest_.find_first_of(marks) != 0) return "'";
    std::string quoted(takeUntil("'"));
    while (take('\'') && take('\'')) quoted.append("'").append(takeUntil("'"));
    return quoted;
  }

  std::string argument(const std::string* count) {
    const std::string_view name = word();
    const auto found = std::ranges::find(values_, name, &NamedValue::name);
    std::string value = found != values_.end() ? found->value : '{' + std::string(name) + '}';
    const std::string_view type = word();
    if (type == "select") return choose(value, value, count);
    if (type == "plural") {
      const std::string_view rules = language_->find("plurals").value_or("");
      return choose('=' + value, pluralCategory(rules, value), &value);
    }
    if (type == "term") value = std::string(language_->find("term." + value).value_or(value));
    if (const std::string_view particle = word(); !particle.empty()) {
      value += korean::particleAfter(value, particle);
    }
    take('}');
    return value;
  }

  /// The case `exact`, or else `category`, or else "other".
  std::string choose(std::string_view exact, std::string_view category, const std::string* count) {
    std::string chosen;
    int bestFit = 0;
    for (std::string_view key = word(); take('{'); key = word()) {
      std::string written = text(count);
      int fit = key == "other" ? 1 : 0;
      if (key == category) fit = 2;
      if (key == exact) fit = 3;
      if (fit <= bestFit) continue;
      bestFit = fit;
      chosen = std::move(written);
    }
    take('}');
    return chosen;
  }

  Language language_;
  std::string_view rest_;
  std::span<const NamedValue> values_;
};

}  // namespace

NamedValue::NamedValue(std::string_view itsName, std::string_view text)
    : name(itsName), value(text) {}

NamedValue::NamedValue(std::string_view itsName, int number)
    : name(itsName), value(std::to_string(number)) {}

std::string formatMessage(Language language, std::string_view message,
                          std::span<const NamedValue> values) {
  return Formatter(language, message, values).text(nullptr);
}

}  // namespace malpan
