#include "evaluation/evaluation.h"

#include <QHash>

namespace stakeout::evaluation {
namespace {

using PositionsByVideo = QHash<QString, std::vector<std::size_t>>;

template <typename Item>
PositionsByVideo positionsByVideo(std::span<const Item> items) {
    PositionsByVideo positions;
    for (std::size_t i = 0; i < items.size(); ++i) {
        positions[items[i].volume.video].push_back(i);
    }
    return positions;
}

bool overlapsAny(const Volume& volume, const std::vector<Volume>& others, OverlapRule rule = OverlapRule::Tenth) {
    return std::ranges::any_of(others, [&](const Volume& other) { return overlap(volume, other, rule) > 0; });
}

} // namespace

QStringList activitiesOf(std::span<const Event> events) {
    QStringList activities;
    std::ranges::transform(events, std::back_inserter(activities), &Event::activity);
    activities.removeDuplicates();
    activities.sort();
    return activities;
}

std::vector<Event> eventsNamed(const QString& activity, std::span<const Event> events) {
    std::vector<Event> named;
    std::ranges::copy_if(events, std::back_inserter(named), [&](const Event& e) { return e.activity == activity; });
    return named;
}

std::vector<std::optional<std::size_t>> matchEvents(std::span<const Return> returns, std::span<const Event> events,
                                                    OverlapRule rule) {
    PositionsByVideo unmatched = positionsByVideo(events);
    std::vector<std::optional<std::size_t>> matches;
    matches.reserve(returns.size());
    for (const Return& found : returns) {
        std::vector<std::size_t>& candidates = unmatched[found.volume.video];
        const auto overlapWith = [&](std::size_t event) { return overlap(found.volume, events[event].volume, rule); };
        const auto best = std::ranges::max_element(candidates, {}, overlapWith);
        matches.emplace_back();
        if (best != candidates.end() && overlapWith(*best) > 0) {
            matches.back() = *best;
            candidates.erase(best);
        }
    }
    return matches;
}

int Evaluation::hits() const {
    return int(std::ranges::count(verdicts, feedback::Verdict::Relevant));
}

double Evaluation::recall() const {
    return double(hits()) / std::max(relevantCount, 1);
}

Evaluation evaluate(std::span<const Return> returns, std::span<const Event> events, OverlapRule rule) {
    Evaluation evaluation{.relevantCount = int(events.size())};
    std::vector<bool> found(events.size());
    for (const std::optional<std::size_t>& match : matchEvents(returns, events, rule)) {
        evaluation.verdicts.push_back(match ? feedback::Verdict::Relevant : feedback::Verdict::Irrelevant);
        if (match) {
            found[*match] = true;
        }
    }
    for (std::size_t i = 0; i < events.size(); ++i) {
        if (!found[i]) {
            evaluation.misses.push_back(events[i].volume);
        }
    }
    return evaluation;
}

Evaluation evaluate(std::span<const Return> returns, std::span<const Mark> marks) {
    Evaluation evaluation{.verdicts = feedback::verdictsFromMarks(returns, marks)};
    const std::vector<std::optional<std::size_t>> owners = feedback::assignMarks(returns, marks);
    std::vector<bool> disputed(marks.size());
    for (const Disagreement& disagreement : disagreements(marks)) {
        disputed[disagreement.relevant] = true;
    }
    for (std::size_t i = 0; i < marks.size(); ++i) {
        if (marks[i].relevant && !owners[i] && !disputed[i] && !overlapsAny(marks[i].volume, evaluation.misses)) {
            evaluation.misses.push_back(marks[i].volume);
        }
    }
    evaluation.relevantCount = evaluation.hits() + int(evaluation.misses.size());
    return evaluation;
}

Evaluation evaluateUnmarked(std::span<const Return> returns, std::span<const Event> events, std::span<const Mark> marks,
                            OverlapRule rule) {
    const std::vector<Mark> feedback = feedback::marksFor(MarkPurpose::Feedback, marks);
    std::vector<Volume> marked;
    std::ranges::transform(feedback, std::back_inserter(marked), &Mark::volume);
    std::vector<Volume> known;
    std::vector<Event> unknown;
    for (const Event& event : events) {
        if (overlapsAny(event.volume, marked, rule)) {
            known.push_back(event.volume);
        } else {
            unknown.push_back(event);
        }
    }
    const std::vector<feedback::Verdict> markVerdicts = feedback::verdictsFromMarks(returns, feedback);
    std::vector<Return> unmarked(returns.size());
    for (std::size_t i = 0; i < returns.size(); ++i) {
        unmarked[i].volume = markVerdicts[i] == feedback::Verdict::Unmarked ? returns[i].volume : Volume();
    }
    Evaluation evaluation = evaluate(unmarked, unknown, rule);
    for (std::size_t i = 0; i < returns.size(); ++i) {
        if (markVerdicts[i] != feedback::Verdict::Unmarked ||
            (evaluation.verdicts[i] == feedback::Verdict::Irrelevant && overlapsAny(returns[i].volume, known, rule))) {
            evaluation.verdicts[i] = feedback::Verdict::Unmarked;
        }
    }
    return evaluation;
}

std::vector<Disagreement> disagreements(std::span<const Mark> marks) {
    // Neighbours that merely touch may rightly differ.
    constexpr OverlapRule sameMoment = OverlapRule::Half;
    PositionsByVideo byVideo = positionsByVideo(marks);
    std::vector<Disagreement> found;
    for (std::size_t i = 0; i < marks.size(); ++i) {
        const Mark& yes = marks[i];
        for (const std::size_t j : byVideo[yes.volume.video]) {
            const Mark& no = marks[j];
            if (yes.relevant && !no.relevant && yes.author != no.author && yes.query == no.query &&
                overlap(yes.volume, no.volume, sameMoment) > 0) {
                found.push_back({i, j});
            }
        }
    }
    return found;
}

} // namespace stakeout::evaluation
