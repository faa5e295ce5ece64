#include "app/experiments/experiment_text.h"

#include <algorithm>
#include <cmath>

#include "base/message.h"
#include "base/sentences.h"
#include "base/text.h"
#include "formats/notation/notation.h"
#include "learner/experiments/bounds.h"

namespace pincer {
namespace {

constexpr std::size_t most_digits = 12;

/// "6.3 on average, from 4 to 9", or just "7" if every run gave that.
std::string spread_text(const Spread& spread) {
  const std::size_t least = spread.bins.front().value;
  const std::size_t most = spread.bins.back().value;
  if (least == most) return tr("{number} in every run", {{"number", least}});
  return tr("{mean} on average, from {least} to {most}",
            {{"mean", local_decimal(spread.mean(), 1)}, {"least", least}, {"most", most}});
}

}  // namespace

std::string percent_text(double share) {
  const double percent = share * 100;
  int places = 0;
  const auto is_whole = [](double number) { return std::abs(number - std::round(number)) <= 1e-6; };
  while (places < 4 && !is_whole(percent * std::pow(10, places))) ++places;
  return tr("{number}%", {{"number", local_decimal(percent, places)}});
}

std::string mean_size_text(double log_size) {
  if (log_size < 6) return local_decimal(std::pow(10.0, log_size), log_size < 2 ? 2 : 0);
  const double zeros = std::floor(log_size) - 5;
  Count count = Count::of(std::llround(std::pow(10.0, log_size - zeros)));
  count.digits.append(static_cast<std::size_t>(zeros), '0');
  return abridged(count, 6);
}

std::string bound_text(const Count& hypotheses, const Plan& plan) {
  return trn(
      "The PAC bound asks for {count} example: with probability {confidence}, every hypothesis left then has an error "
      "below {error}.",
      "The PAC bound asks for {count} examples: with probability {confidence}, every hypothesis left then has an error "
      "below {error}.",
      pac_examples(hypotheses, plan.epsilon, plan.delta),
      {{"confidence", percent_text(1 - plan.delta)}, {"error", percent_text(plan.epsilon)}});
}

std::string curve_text(const Findings& findings, const Plan& plan) {
  const CurvePoint* enough = enough_examples(findings, plan.delta);
  const std::string share = percent_text(1 - plan.delta);
  if (!enough) return tr("No number of examples measured here was enough in {share} of the runs.", {{"share", share}});
  if (!enough->is_error_exact) {
    return trn("Here it took at least {count} example to get there in {share} of the runs.",
               "Here it took at least {count} examples to get there in {share} of the runs.", enough->examples,
               {{"share", share}});
  }
  return trn("Here {count} example was enough in {share} of the runs.",
             "Here {count} examples were enough in {share} of the runs.", enough->examples, {{"share", share}});
}

std::string curve_caveat(const Findings& findings) {
  std::vector<std::string> sentences;
  const auto rough =
      std::ranges::find(findings.curve.rbegin(), findings.curve.rend(), false, &CurvePoint::is_error_exact);
  if (rough != findings.curve.rend()) {
    sentences.push_back(
        trn("Up to {count} example, the worst error is a lower bound: it is taken from S and members of G.",
            "Up to {count} examples, the worst error is a lower bound: it is taken from S and members of G.",
            rough->examples));
  }
  if (findings.is_rough) sentences.push_back(tr("Some steps could not be counted in time, and are left out."));
  return as_paragraph(sentences);
}

std::string convergence_text(const Findings& findings) {
  if (findings.spread.bins.empty()) {
    return trn("At random, no run converged within {count} example.",
               "At random, no run converged within {count} examples.", most_drawn);
  }
  // Translators: {spread} is such as "6.3 on average, from 4 to 9".
  std::string text = tr("Examples needed at random: {spread}.", {{"spread", spread_text(findings.spread)}});
  if (findings.stopped == 0) return text;
  return concat({text, " ",
                 trn("That leaves out {count} run that had not converged by example {last}.",
                     "That leaves out {count} runs that had not converged by example {last}.", findings.stopped,
                     {{"last", most_drawn}})});
}

std::string questions_text(const Findings& findings) {
  std::string text = tr("Examples needed with one yes and then the best questions: {spread}.",
                        {{"spread", spread_text(findings.spread)}});
  return findings.is_rough ? as_paragraph({text, tr("Some questions were only the best found in the time.")}) : text;
}

std::string halving_bound_text(const Count& hypotheses) {
  return trn(
      "Halving predicts by majority, so each mistake removes half of the hypotheses or more. It can make at most "
      "{count} mistake.",
      "Halving predicts by majority, so each mistake removes half of the hypotheses or more. It can make at most "
      "{count} mistakes.",
      halving_bound(hypotheses));
}

std::string halving_text(const Findings& findings, const Plan& plan) {
  return trn("Mistakes on {count} random example: {spread}.", "Mistakes on {count} random examples: {spread}.",
             plan.examples, {{"spread", spread_text(findings.spread)}});
}

std::string teaching_text(const Examples& teaching) {
  return trn("{count} example teaches the target. Proven: no fewer can.",
             "{count} examples teach the target. Proven: no fewer can.", teaching.size());
}

std::string twins_text(const Count& left) {
  if (left.at_most(1)) return "";
  return trn(
      "{size} hypothesis covers just the instances that the target does. No example can tell them apart, so "
      "learning ends when only they are left.",
      "{size} hypotheses cover just the instances that the target does. No example can tell them apart, so "
      "learning ends when only they are left.",
      left, {{"size", abridged(left, most_digits)}});
}

std::string best_order_text(const BestOrder& best) {
  if (!best.peak) {
    return tr("Not proven: G could not be counted in time. This order has the yeses first, then the nearest noes.");
  }
  const std::string peak = abridged(*best.peak, most_digits);
  return best.is_proven ? trn("The best order keeps G to {peak} member. Proven: no order does better.",
                              "The best order keeps G to {peak} members. Proven: no order does better.", *best.peak,
                              {{"peak", peak}})
                        : trn("The best order found keeps G to {peak} member. Not proven: the time ran out.",
                              "The best order found keeps G to {peak} members. Not proven: the time ran out.",
                              *best.peak, {{"peak", peak}});
}

}  // namespace pincer
