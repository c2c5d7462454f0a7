#include "workflows/train.h"

#include "app/command.h"
#include "app/console.h"
#include "archive/archive.h"
#include "evaluation/evaluation.h"
#include "scene/output_file.h"
#include "synthetic/generator.h"
#include "workflows/lookup.h"
#include "workflows/outputs.h"

#include <QFile>

namespace stakeout::app {
namespace {

QByteArray readWeights(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly) || file.size() == 0) {
        throw Error(
            Text::tr("%1 cannot be read, or is empty. Name a file that \"stakeout train --output\" wrote.").arg(path));
    }
    return file.readAll();
}

class TrainCommand : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.add("archive", m_archive, Text::tr("The tracks to learn from"));
        arguments.add("--truth", m_truth, Text::tr("The events to learn from (those in the archive)"));
        arguments.add("--concept", m_options.conceptName, workflows::trainableConcepts(),
                      Text::tr("Retrain this concept alone, from events of its name"));
        arguments.add("--withhold", m_options.withheld, Text::tr("An activity whose events are to teach nothing"));
        arguments.add("--output", m_output, Text::tr("Write the weights to this file, and leave the archive as it is"));
        arguments.add("--use", m_use, Text::tr("Learn nothing: make the archive use the weights in this file"));
        arguments.add("--reset", m_reset, Text::tr("Learn nothing: make the archive use the shipped weights"));
    }

    int run() override {
        const bool asksToLearn =
            !(m_truth + m_output + m_options.conceptName).isEmpty() || !m_options.withheld.isEmpty();
        if (int(asksToLearn) + int(m_reset) + int(!m_use.isEmpty()) > 1) {
            throw UsageError(Text::tr("--use and --reset learn nothing, so each goes with no other option."));
        }
        workflows::requireSafeOutputs({.archive = m_archive, .inputs = {m_truth}, .outputs = {m_output}});
        const Progress progress = consoleProgress();
        if (m_reset || !m_use.isEmpty()) {
            workflows::useWeights(m_archive, m_reset ? QByteArray() : readWeights(m_use), progress);
            return 0;
        }
        const archive::Archive archive(m_archive);
        if (m_output.isEmpty()) {
            archive.requireWritable();
        }
        const std::vector<Event> events =
            m_truth.isEmpty() ? archive.events() : workflows::readEventsFor(archive, m_truth);
        if (events.empty() && m_options.conceptName.isEmpty()) {
            throw UsageError(Text::tr("There are no events to learn from. Name a file of them with --truth."));
        }
        checkVideosOf(events, archive);
        checkWithheld(events);
        const QByteArray weights = workflows::trainVocabulary(archive, events, m_options, progress).toJson();
        m_output.isEmpty() ? workflows::useWeights(m_archive, weights, progress)
                           : writeOutput(m_output, weights, progress);
        return 0;
    }

private:
    void checkVideosOf(const std::vector<Event>& events, const archive::Archive& archive) const {
        const auto elsewhere =
            std::ranges::count_if(events, [&](const Event& event) { return !archive.videoNamed(event.volume.video); });
        if (elsewhere > 0 && elsewhere == std::ssize(events)) {
            throw Error(Text::tr("None of the events lies in a video of %1. The first names \"%2\".")
                            .arg(m_archive, events.front().volume.video));
        }
        if (elsewhere > 0) {
            printNotice(
                Text::tr("Events that lie in videos that the archive lacks, and teach nothing: %L1.").arg(elsewhere));
        }
    }

    /// A misspelt activity would be learned from after all.
    void checkWithheld(const std::vector<Event>& events) {
        QStringList known = evaluation::activitiesOf(events) + synthetic::scriptedActivities();
        known.removeDuplicates();
        for (QString& activity : m_options.withheld) {
            activity = activity.toLower();
            if (!known.contains(activity)) {
                throw UsageError(Text::tr("--withhold: no event is named \"%1\". Give one of these: %2.")
                                     .arg(activity, known.join(", ")));
            }
        }
    }

    QString m_archive;
    QString m_truth;
    QString m_output;
    QString m_use;
    bool m_reset = false;
    workflows::TrainingOptions m_options;
};

const Registered<TrainCommand>
    trainCommand("train",
                 QT_TRANSLATE_NOOP("stakeout::Text", "Learn the vocabulary's concepts from tracks and true events"));

} // namespace
} // namespace stakeout::app
