#include "workflows/judge.h"

#include "archive/archive.h"
#include "evaluation/evaluation.h"
#include "evaluation/report.h"
#include "feedback/verdicts.h"
#include "index/index.h"
#include "scene/names.h"
#include "workflows/lookup.h"
#include "workflows/query_register.h"

namespace stakeout::workflows {

QString activityOfQuery(const QString& query, const std::vector<Event>& events) {
    const QStringList activities = evaluation::activitiesOf(events);
    return (namesMeantBy(query, activities) + namesMeantBy(unnumberedName(query), activities)).value(0);
}

QString defaultJudge(const QString& query, const std::vector<Mark>& marks, const std::vector<Event>& events) {
    return marks.empty() ? activityOfQuery(query, events) : QString();
}

std::vector<Event> judgingEvents(const index::Index& index, const QString& query, const JudgeRequest& choice,
                                 const Progress& progress) {
    const std::vector<Mark> marks = index.marks(query);
    if (choice.blind) {
        if (feedback::marksFor(MarkPurpose::Blind, marks).empty()) {
            throw Error(
                Text::tr("“%1” has no blind marks. Judge it blind in the window, or leave out --blind.").arg(query));
        }
        return {};
    }
    const bool hasFile = !choice.truthFile.isEmpty();
    const std::vector<Event> all =
        hasFile ? readEventsFor(archive::Archive(index.archivePath()), choice.truthFile) : index.events();
    const bool isChosen = hasFile || !choice.activity.isEmpty();
    const QString wanted = choice.activity.isEmpty() ? query : choice.activity;
    const QString activity = isChosen ? activityOfQuery(wanted, all) : defaultJudge(query, marks, all);
    if (activity.isEmpty() && !isChosen && !marks.empty()) {
        return {};
    }
    if (all.empty() && !hasFile) {
        throw Error(Text::tr("Nothing judges “%1”. Mark some of its returns, or give --truth.").arg(query));
    }
    if (activity.isEmpty()) {
        throw Error(Text::tr("%1 has no events named “%2”. Give one of these with --activity: %3.")
                        .arg(hasFile ? choice.truthFile : index.archivePath(), wanted,
                             evaluation::activitiesOf(all).join(", ")));
    }
    std::vector<Event> events = evaluation::eventsNamed(activity, all);
    const QStringList videos = namesOf(index.videos(), &Video::name);
    if (const auto elsewhere = std::ranges::count_if(
            events, [&](const Event& event) { return !std::ranges::binary_search(videos, event.volume.video); })) {
        progress.notice(Text::tr("%n event(s) lie in videos that the archive lacks, and count as missed.", nullptr,
                                 int(elsewhere)));
    }
    return events;
}

} // namespace stakeout::workflows
