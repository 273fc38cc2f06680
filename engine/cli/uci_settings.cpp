#include "cli/uci_settings.hpp"

#include <array>
#include <fstream>
#include <limits>

#include "base/memory.hpp"
#include "base/text.hpp"
#include "messages/wording.hpp"
#include "rules/causes.hpp"

namespace malpan {
namespace {

struct Spin {
  std::string_view name;
  int UciSettings::* setting;
  int least;
  int most;
};

constexpr std::array<Spin, 7> kSpins{{
    {"Hash", &UciSettings::hash, 1, 2047},
    {"Threads", &UciSettings::threads, 1, 1024},
    {"MultiPV", &UciSettings::multiPv, 1, kMaxLines},
    {"Level", &UciSettings::level, 0, Level::kHighest},
    {"UCI_Elo", &UciSettings::elo, Persona::kLowestRating, Persona::kHighestRating},
    {"Seed", &UciSettings::seed, 0, std::numeric_limits<int>::max()},
    {"Move Overhead", &UciSettings::moveOverhead, 0, 5000},
}};

TextResult<Done> setSpin(UciSettings& settings, const Spin& spin, std::string_view value) {
  const std::optional<int> number = parseCount(value, spin.most);
  if (!number || *number < spin.least) {
    return std::string(spin.name) + " is a whole number from " + std::to_string(spin.least) +
           " to " + std::to_string(spin.most) + '.';
  }
  int megabytes = spin.setting == &UciSettings::hash ? *number : 0;
  if (spin.setting == &UciSettings::threads) megabytes = *number * kMegabytesPerThread;
  if (!canAllocate(static_cast<std::size_t>(megabytes) * kMebibyte)) {
    return say(english(), Error{cause::kOutOfMemory, {.number = megabytes}});
  }
  settings.*spin.setting = *number;
  return Done{};
}

struct Check {
  std::string_view name;
  bool UciSettings::* setting;
};

constexpr std::array<Check, 4> kChecks{{
    {"Ponder", &UciSettings::ponder},
    {"UCI_LimitStrength", &UciSettings::limitsStrength},
    {"UCI_ShowWDL", &UciSettings::showWdl},
    {"UCI_Chess960", &UciSettings::chess960},
}};

TextResult<std::shared_ptr<const Network>> networkNamed(std::string_view name) {
  const std::string word = toLower(name);
  if (word == "none") return std::shared_ptr<const Network>();
  // A GUI sends the last two for an empty field.
  if (word == "built-in" || word == "<empty>" || word.empty()) return builtInNetwork();

  std::string bytes(kLongestNetworkFile + 1, '\0');
  std::ifstream file(std::string(name), std::ios::binary);
  file.read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  if (!file.is_open() || file.bad()) {
    return std::string("EvalFile is built-in, none, or a file that can be read.");
  }
  bytes.resize(static_cast<std::size_t>(file.gcount()));
  Result<Network> network = readNetwork(bytes);
  if (!network) return say(english(), network.error());
  return std::make_shared<const Network>(network.take());
}

}  // namespace

void UciSettings::choose(RuleSet rules) {
  chess960 = rules == RuleSet::Chess960;
  kingCapture = rules == RuleSet::KingCapture;
}

RuleSet UciSettings::rules() const {
  if (kingCapture) return RuleSet::KingCapture;
  return chess960 ? RuleSet::Chess960 : RuleSet::Standard;
}

std::string UciSettings::describe() const {
  std::string text;
  for (const Spin& spin : kSpins) {
    text += "option name " + std::string(spin.name) + " type spin default " +
            std::to_string(this->*spin.setting) + " min " + std::to_string(spin.least) + " max " +
            std::to_string(spin.most) + '\n';
  }
  for (const Check& check : kChecks) {
    text += "option name " + std::string(check.name) + " type check default " +
            (this->*check.setting ? "true\n" : "false\n");
  }
  return text + "option name Clear Hash type button\n" +
         "option name EvalFile type string default built-in\n" +
         "option name SyzygyPath type string default <empty>\n" +
         "option name UCI_Variant type combo default " + (kingCapture ? "king-capture" : "chess") +
         " var chess var king-capture";
}

TextResult<Done> UciSettings::set(std::string_view name, std::string_view value) {
  const std::string wanted = toLower(name);
  for (const Spin& spin : kSpins) {
    if (wanted == toLower(spin.name)) return setSpin(*this, spin, value);
  }

  const std::string word = toLower(value);
  for (const Check& check : kChecks) {
    if (wanted != toLower(check.name)) continue;
    if (word != "true" && word != "false") return std::string(check.name) + " is true or false.";
    this->*check.setting = word == "true";
    return Done{};
  }

  if (wanted == "uci_variant") {
    if (word != "chess" && word != "king-capture") {
      return std::string("UCI_Variant is chess or king-capture.");
    }
    kingCapture = word == "king-capture";
  } else if (wanted == "evalfile") {
    const TextResult<std::shared_ptr<const Network>> named = networkNamed(value);
    if (!named) return named.error();
    network = *named;
  } else if (wanted != "syzygypath") {
    return std::string("There is no such option. `uci` lists them.");
  }
  return Done{};
}

}  // namespace malpan
