#include "workflows/train.h"

#include "app/command.h"
#include "app/console.h"
#include "archive/archive.h"
#include "formats/event_csv.h"
#include "scene/whole_file.h"

#include <QFile>

namespace stakeout {
namespace {

QByteArray readWeights(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly) || file.size() == 0) {
        throw Error(
            Text::tr("%1 cannot be read, or is empty. Name a file that \"stakeout train --output\" wrote.").arg(path));
    }
    return file.readAll();
}

void writeWeights(const QString& path, const QByteArray& weights) {
    QSaveFile file(path);
    if (!writeWhole(file, weights)) {
        throw Error(Text::tr("%1 cannot be written: %2. Choose another place.").arg(path, file.errorString()));
    }
}

class TrainCommand : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.add("archive", m_archive, Text::tr("The tracks to learn from"));
        arguments.add("--truth", m_truth, Text::tr("The events to learn from (those in the archive)"));
        arguments.add("--concept", m_options.conceptName, trainableConcepts(),
                      Text::tr("Retrain this concept alone, from events of its name"));
        arguments.add("--withhold", m_options.withheld, Text::tr("An activity whose events are to teach nothing"));
        arguments.add("--output", m_output, Text::tr("Write the weights to this file, and leave the archive as it is"));
        arguments.add("--use", m_use, Text::tr("Learn nothing: make the archive use the weights in this file"));
        arguments.add("--reset", m_reset, Text::tr("Learn nothing: make the archive use the shipped weights"));
    }

    int run() override {
        const Progress progress = consoleProgress();
        if (m_reset || !m_use.isEmpty()) {
            useWeights(m_archive, m_reset ? QByteArray() : readWeights(m_use), progress);
            return 0;
        }
        const Archive archive(m_archive);
        const std::vector<Event> events = m_truth.isEmpty() ? archive.events() : readEventsCsv(m_truth);
        if (events.empty() && m_options.conceptName.isEmpty()) {
            throw UsageError(Text::tr("There are no events to learn from. Name a file of them with --truth."));
        }
        const QByteArray weights = trainVocabulary(archive, events, m_options, progress).toJson();
        m_output.isEmpty() ? useWeights(m_archive, weights, progress) : writeWeights(m_output, weights);
        return 0;
    }

private:
    QString m_archive;
    QString m_truth;
    QString m_output;
    QString m_use;
    bool m_reset = false;
    TrainingOptions m_options;
};

const Registered<TrainCommand>
    trainCommand("train",
                 QT_TRANSLATE_NOOP("stakeout::Text", "Learn the vocabulary's concepts from tracks and true events"));

} // namespace
} // namespace stakeout
