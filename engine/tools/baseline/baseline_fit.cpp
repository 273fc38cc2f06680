// Each topic's rate is a Poisson regression on the rating and the speed, so that every game
// informs every cell of the table.

#include "tools/baseline/baseline_fit.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <sstream>

#include "insights/baseline.hpp"

namespace malpan {
namespace {

constexpr std::size_t kTerms = 6;
using Terms = std::array<double, kTerms>;
using TermMatrix = std::array<Terms, kTerms>;

/// How large each term is expected to be. With few events, this keeps the fit near a plain slope.
constexpr Terms kPriorSpread{10, 1, 0.1, 0.25, 0.25, 0.25};

Terms termsAt(Speed speed, int rating) {
  const double x = (std::clamp(rating, 600, 2600) - 1500) / 500.0;
  const auto is = [&](Speed other) { return speed == other ? 1.0 : 0.0; };
  return {1, x, x * x, is(Speed::Bullet), is(Speed::Blitz), is(Speed::Classical)};
}

double dotOf(const Terms& a, const Terms& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

/// By elimination. The matrix is positive definite, so it needs no pivoting.
Terms solveFor(TermMatrix matrix, Terms values) {
  for (std::size_t i = 0; i < kTerms; ++i) {
    for (std::size_t row = 0; row < kTerms; ++row) {
      if (row == i) continue;
      const double factor = matrix[row][i] / matrix[i][i];
      for (std::size_t k = 0; k < kTerms; ++k) matrix[row][k] -= factor * matrix[i][k];
      values[row] -= factor * values[i];
    }
  }
  for (std::size_t i = 0; i < kTerms; ++i) values[i] /= matrix[i][i];
  return values;
}

struct Observed : Incidence {
  Terms terms;
};

struct PoissonFit {
  Terms weights{};
  TermMatrix information{};
  double dispersion = 1;

  double rateAt(const Terms& terms) const { return std::exp(dotOf(weights, terms)); }
  double errorAt(const Terms& terms) const {
    return std::sqrt(dotOf(terms, solveFor(information, terms)));
  }

  /// One of Newton's.
  void step(std::span<const Observed> rows) {
    Terms gradient{};
    information = {};
    for (std::size_t i = 0; i < kTerms; ++i) {
      information[i][i] = 1 / (kPriorSpread[i] * kPriorSpread[i]);
      gradient[i] = -weights[i] * information[i][i];
    }
    double squares = 1;
    double total = 1;
    for (const Observed& row : rows) {
      const double expected = row.chances * rateAt(row.terms);
      squares += (row.count - expected) * (row.count - expected);
      total += expected;
      for (std::size_t i = 0; i < kTerms; ++i) {
        gradient[i] += (row.count - expected) * row.terms[i] / dispersion;
        for (std::size_t k = 0; k < kTerms; ++k)
          information[i][k] += expected * row.terms[i] * row.terms[k] / dispersion;
      }
    }
    const Terms change = solveFor(information, gradient);
    for (std::size_t i = 0; i < kTerms; ++i) weights[i] += std::clamp(change[i], -1.0, 1.0);
    dispersion = squares / total;
  }
};

PoissonFit fitTopic(std::span<const PeerGame> games, Topic topic) {
  std::vector<Observed> rows;
  for (const PeerGame& game : games) {
    for (const Side side : kSides) {
      rows.push_back({incidenceOf(game.findings, side, topic),
                      termsAt(game.findings.speed, game.ratings[side])});
    }
  }
  PoissonFit fit;
  for (int round = 0; round < 50; ++round) fit.step(rows);
  return fit;
}

}  // namespace

std::string fitBaseline(std::span<const PeerGame> games) {
  const auto ratingAt = [](std::size_t place) {
    return Baseline::kLowestRating + static_cast<int>(place) * Baseline::kRatingStep;
  };
  std::ostringstream table;
  table << "# Written by `make baseline`, from " << games.size()
        << " games of the lichess database (CC0). See docs/dev/coach.md.\n"
        << "# A rate is for " << Baseline::kChances
        << " chances. Dispersion and error are in thousandths.\n"
        << "# topic\tspeed\tdispersion";
  for (std::size_t i = 0; i < Baseline::kRatings; ++i) table << '\t' << ratingAt(i) << "\terror";
  for (std::size_t topic = 0; topic < kTopicNames.size(); ++topic) {
    const PoissonFit fit = fitTopic(games, topicAt(topic));
    for (std::size_t speed = 0; speed < Baseline::kSpeeds; ++speed) {
      table << '\n'
            << kTopicNames[topic] << '\t' << kSpeedNames[speed] << '\t'
            << std::lround(fit.dispersion * 1000);
      for (std::size_t i = 0; i < Baseline::kRatings; ++i) {
        const Terms terms = termsAt(static_cast<Speed>(speed), ratingAt(i));
        table << '\t' << std::lround(fit.rateAt(terms) * Baseline::kChances) << '\t'
              << 10 * std::lround(fit.errorAt(terms) * 100);
      }
    }
  }
  return table.str() + '\n';
}

}  // namespace malpan
