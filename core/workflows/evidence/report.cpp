#include "workflows/evidence/report.h"

#include "query/sentence.h"
#include "query/wording.h"

#include <numeric>

namespace stakeout::workflows {
namespace {

QString verdictTitle(feedback::Verdict verdict) {
    return QStringList{Text::tr("Unmarked"), Text::tr("Relevant"), Text::tr("Irrelevant"),
                       Text::tr("Disputed")}[int(verdict)];
}

QString linesOf(QStringList lines) {
    lines.removeAll(QString());
    return lines.join(u'\n');
}

QString periodText(const media::RecordingTimeline& recording, FrameSpan span) {
    return Text::tr("%1 to %2").arg(recording.timeText(span.first), recording.timeText(span.last));
}

void addPlaceFacts(std::vector<ReportFact>& facts, const Exhibit& exhibit) {
    const media::RecordingTimeline& recording = *exhibit.recording;
    facts.push_back({Text::tr("Camera"), recording.camera().name});
    facts.push_back(exhibit.isSingleFrame() ? ReportFact{Text::tr("Time"), recording.timeText(exhibit.span.first)}
                                            : ReportFact{Text::tr("Span"), periodText(recording, exhibit.span)});
    for (const auto& [video, span, box] : recording.volumesOf(exhibit.span, {})) {
        const QString first = QString::number(span.first.value);
        facts.push_back({Text::tr("Video"),
                         span.count() == 1
                             ? Text::tr("%1, frame %2").arg(video, first)
                             : Text::tr("%1, frames %2 to %3").arg(video, first, QString::number(span.last.value))});
    }
}

void addFileFacts(std::vector<ReportFact>& facts, const Exhibit& exhibit) {
    const media::RecordingTimeline& recording = *exhibit.recording;
    const bool isRedacted = exhibit.highlight.redaction != nullptr;
    if (!exhibit.annotated.isEmpty()) {
        facts.push_back({isRedacted ? Text::tr("Redacted clip") : Text::tr("With boxes"),
                         periodText(recording, exhibit.annotatedSpan), exhibit.annotated});
    }
    for (const auto& [file, holds, hasSound] : exhibit.originals) {
        facts.push_back({hasSound ? Text::tr("Original, with sound") : Text::tr("Original"),
                         periodText(recording, recording.spanOf({.volume = holds}).value()), file});
    }
    if (!exhibit.plainFrame.isEmpty()) {
        facts.push_back({isRedacted ? Text::tr("Redacted frame") : Text::tr("Original"), {}, exhibit.plainFrame});
    }
}

void addJudgementFacts(std::vector<ReportFact>& facts, const Exhibit& exhibit) {
    if (exhibit.entry && exhibit.query) {
        facts.push_back({Text::tr("Query"), query::sentenceOf(*exhibit.query)});
    }
    if (exhibit.query) {
        facts.push_back({Text::tr("Verdict"), verdictTitle(exhibit.verdict)});
    }
    for (const Mark& mark : exhibit.marks) {
        const feedback::Verdict verdict = mark.relevant ? feedback::Verdict::Relevant : feedback::Verdict::Irrelevant;
        facts.push_back({mark.author, linesOf({verdictTitle(verdict), mark.note})});
    }
    for (const Correction& correction : exhibit.corrections) {
        facts.push_back({Text::tr("Corrected by hand"), accountOf(correction)});
    }
    if (exhibit.entry) {
        facts.push_back({Text::tr("Added by"), exhibit.entry->item.author});
    }
    if (exhibit.entry && exhibit.highlight.redaction) {
        facts.push_back({Text::tr("Redaction"), exhibit.entry->isReviewed()
                                                    ? Text::tr("Reviewed by %1").arg(exhibit.entry->item.reviewer)
                                                    : Text::tr("Not reviewed")});
    }
}

QStringList summaryOf(const Exhibit& exhibit) {
    const media::RecordingTimeline& recording = *exhibit.recording;
    const Seconds length = recording.timeOf(exhibit.span.last + 1) - recording.timeOf(exhibit.span.first);
    QStringList what;
    QStringList notes;
    if (exhibit.entry) {
        what << titleOf(exhibit.entry->item);
        notes << exhibit.entry->item.note;
    }
    if (exhibit.hasScore()) {
        what << Text::tr("Score %1").arg(exhibit.highlight.found.score, 0, 'f', 3);
    }
    if (exhibit.verdict != feedback::Verdict::Unmarked || !exhibit.entry) {
        what << verdictTitle(exhibit.verdict);
    }
    std::ranges::transform(exhibit.marks, std::back_inserter(notes), &Mark::note);
    return {recording.timeText(exhibit.span.first),
            exhibit.isSingleFrame() ? QString() : media::elapsedText(length, true), recording.camera().name,
            linesOf(what), linesOf(notes)};
}

ReportSection sectionOf(const Exhibit& exhibit) {
    ReportSection section{.number = exhibit.rank,
                          .heading = QStringLiteral("%1. %2").arg(QString::number(exhibit.rank),
                                                                  exhibit.entry ? titleOf(exhibit.entry->item)
                                                                                : exhibit.recording->camera().name),
                          .note = exhibit.entry ? exhibit.entry->item.note : QString(),
                          .summary = summaryOf(exhibit),
                          .clip = exhibit.annotated,
                          .stills = exhibit.stills};
    addPlaceFacts(section.facts, exhibit);
    addFileFacts(section.facts, exhibit);
    addJudgementFacts(section.facts, exhibit);
    if (exhibit.hasScore() && exhibit.query) {
        section.probabilities.emplace_back(Text::tr("Score"), exhibit.highlight.found.score);
        for (const Factor& factor : exhibit.highlight.found.factors) {
            section.probabilities.emplace_back(query::titleOf(*exhibit.query, factor), factor.probability);
        }
    }
    return section;
}

Report frontOf(const EvidencePackage& package) {
    Report report;
    if (package.ofCase) {
        report.title = titleOf(*package.ofCase);
        report.introduction = package.ofCase->notes;
    } else {
        report.title =
            package.query->name.isEmpty() ? Text::tr("Evidence") : Text::tr("Evidence: %1").arg(package.query->name);
        report.introduction = query::sentenceOf(*package.query);
    }
    report.facts = {
        {Text::tr("Archive"), package.archiveName},
        {package.ofCase ? Text::tr("Items") : Text::tr("Returns"), QString::number(package.exhibits.size())},
        {Text::tr("Exported by"), package.author},
        {Text::tr("Exported at"), package.made.toString(u"yyyy-MM-dd HH:mm:ss 'UTC'")}};
    if (package.isRedacted) {
        report.facts.push_back({Text::tr("Redacted"), Text::tr("A mosaic hides everyone but the people whom the case "
                                                               "is about. There is no sound, and no original clip.")});
    }
    const auto illustrated =
        std::ranges::count_if(package.exhibits, [](const Exhibit& exhibit) { return !exhibit.stills.empty(); });
    if (illustrated < std::ssize(package.exhibits)) {
        report.facts.push_back(
            {Text::tr("Stills"), Text::tr("Only the first %1 returns have stills.").arg(illustrated)});
    }
    return report;
}

} // namespace

Report reportOf(const EvidencePackage& package) {
    Report report = frontOf(package);
    report.summaryColumns = {Text::tr("Time"), Text::tr("Length"), Text::tr("Camera"), Text::tr("What"),
                             Text::tr("Notes")};
    std::ranges::transform(package.exhibits, std::back_inserter(report.sections), sectionOf);
    report.byTime.resize(package.exhibits.size());
    std::iota(report.byTime.begin(), report.byTime.end(), 0);
    std::ranges::stable_sort(report.byTime, {}, [&](std::size_t position) {
        return timeOrderOf(*package.exhibits[position].recording, package.exhibits[position].span.first);
    });
    for (const auto& [name, source] : package.sources) {
        report.sources.push_back({name, source.sha256.isEmpty()
                                            ? Text::tr("Tracks only")
                                            : "SHA-256 " + QString::fromLatin1(source.sha256.toHex())});
    }
    report.closing = Text::tr("Boxes and scores were worked out by software, and can be wrong. To check that "
                              "the files are unchanged, run “sha256sum -c SHA256SUMS” in this folder.");
    return report;
}

} // namespace stakeout::workflows
