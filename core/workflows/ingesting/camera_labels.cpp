#include "workflows/ingesting/camera_labels.h"

#include <QRegularExpression>

#include <map>
#include <ranges>
#include <set>

namespace stakeout::workflows {
namespace {

using media::PathReading;

QString tidied(QString label) {
    static const QRegularExpression looseEnds(QStringLiteral(R"(\(\)|\[\]|^[-_. ,@]+|[-_. ,@]+$|(?<=[-_. ])[-_. ]+)"));
    return label.remove(looseEnds);
}

// Beside a date, a number may be the camera's; alone, it counts the files.
QString withoutCounter(QString name) {
    static const QRegularExpression counter(
        QStringLiteral(R"(^[-_. \d]+$|(?:^|[-_. ])(?:part|seg|segment|chunk)[-_ ]?\d+$)"
                       R"(|(?<!cam|camera|ch|channel)(?:[-_. ]0\d{2,}|(?<=[a-z])0\d{3,})$)"),
        QRegularExpression::CaseInsensitiveOption);
    return name.remove(counter);
}

/// A name without its time, cut before each separator.
struct NameWords {
    std::size_t file = 0;
    QStringList words;
    qsizetype firstAfterTime = 0;
};

QStringList wordsOf(const QString& text) {
    static const QRegularExpression word(
        QStringLiteral(R"([-_. ]*(?:\d+(?:\.\d+){3}|(?:cam|camera|ch|channel)[-_ ]?\d+(?![^-_. ])|[^-_. ]+)|[-_. ]+)"),
        QRegularExpression::CaseInsensitiveOption);
    QStringList words;
    for (const QRegularExpressionMatch& match : word.globalMatch(text)) {
        words << match.captured();
    }
    return words;
}

/// Whether a word, in names that are the same up to it, differs by the file and not by the camera.
bool countsFiles(const std::vector<NameWords*>& names, qsizetype position,
                 const std::vector<const PathReading*>& readings) {
    static const QRegularExpression number(QStringLiteral(R"(^[-_. ]*(?:part|seg|segment)?(\d+)$)"));
    static const QRegularExpression id(
        QStringLiteral(R"(^[-_. ]*(?:(?=.*\d)[a-zA-Z\d]{6,}|[a-f\d]{4,}|[A-F\d]{4,})$)"));
    const bool followsTime = position >= names.front()->firstAfterTime;
    std::map<UtcTime, QString> byTime;
    std::set<QString> values;
    bool areLongNumbers = true;
    bool areNumbers = true;
    qsizetype ids = 0;
    for (const NameWords* name : names) {
        const QString& word = name->words[position];
        // One camera does not start two files at once.
        const auto& [time, first] =
            *byTime.emplace(readings[name->file]->time.value_or(media::ClockReading()).shown, word).first;
        if (first != word) {
            return false;
        }
        values.insert(word);
        const qsizetype digits = number.match(word).capturedLength(1);
        areNumbers = areNumbers && digits > 0;
        areLongNumbers = areLongNumbers && digits >= 3;
        ids += word.contains(id) ? 1 : 0;
    }
    const bool areAllDifferent = values.size() == byTime.size();
    if (followsTime) {
        return (areLongNumbers && 2 * values.size() > byTime.size()) ||
               (areAllDifferent &&
                ((areNumbers && values.size() > 2) || (2 * ids >= std::ssize(names) && values.size() > 1)));
    }
    const auto value = [](const auto& entry) { return number.match(entry.second).captured(1).toLongLong(); };
    // Channels that are exported together start within moments of each other.
    const auto startTogether = [](const auto& a, const auto& b) { return b.first - a.first < std::chrono::seconds(9); };
    return areNumbers && areAllDifferent && values.size() > 2 &&
           std::ranges::adjacent_find(byTime, startTogether) == byTime.end() &&
           std::ranges::is_sorted(byTime, {}, value);
}

void dropCounters(std::vector<NameWords>& names, const std::vector<const PathReading*>& readings,
                  std::vector<CameraLabel>& labels) {
    for (qsizetype position = 0;; ++position) {
        std::map<std::tuple<QStringList, QStringList, qsizetype>, std::vector<NameWords*>> alike;
        for (NameWords& name : names) {
            if (position < name.words.size()) {
                alike[{readings[name.file]->folders, name.words.first(position), name.words.size()}].push_back(&name);
            }
        }
        if (alike.empty()) {
            return;
        }
        for (const auto& [key, group] : alike) {
            if (countsFiles(group, position, readings)) {
                for (NameWords* name : group) {
                    labels[name->file].dropped = tidied(std::exchange(name->words[position], {}));
                }
            }
        }
    }
}

QString labelOfFolders(const QStringList& folders) {
    static const QRegularExpression ofAnyRecorder(QStringLiteral("^(?:Mp4Record|dav|DCIM)$"));
    for (const QString& folder : folders | std::views::reverse) {
        if (const QString label = tidied(withoutCounter(folder)); !label.isEmpty() && !label.contains(ofAnyRecorder)) {
            return label;
        }
    }
    return QStringLiteral("camera");
}

/// Copying between systems changes how accents are stored, and some file systems change the case.
void spellAlike(std::vector<CameraLabel>& labels) {
    std::map<QString, QString> spellings;
    for (CameraLabel& label : labels) {
        const QString text = label.text.normalized(QString::NormalizationForm_C);
        label.text =
            spellings.try_emplace(text.normalized(QString::NormalizationForm_KC).toCaseFolded(), text).first->second;
        if (label.text != text) {
            label.dropped += text;
        }
    }
}

} // namespace

std::vector<CameraLabel> cameraLabelsOf(const std::vector<const PathReading*>& readings) {
    std::vector<CameraLabel> labels(readings.size());
    std::vector<NameWords> timedNames;
    for (std::size_t i = 0; i < readings.size(); ++i) {
        const PathReading& reading = *readings[i];
        labels[i].place = reading.folders;
        if (!reading.camera.isEmpty()) {
            labels[i].text = reading.camera;
        } else if (reading.time && reading.nameHasDate) {
            const QStringList before = wordsOf(reading.beforeTime);
            timedNames.push_back({i, before + wordsOf(reading.afterTime), before.size()});
        } else {
            const QString name = tidied(reading.beforeTime + reading.afterTime);
            labels[i].text = reading.nameHasDate && !name.contains(u'_') && !name.contains(u'-')
                                 ? name
                                 : tidied(withoutCounter(name));
        }
    }
    dropCounters(timedNames, readings, labels);
    for (const NameWords& name : timedNames) {
        labels[name.file].text = tidied(name.words.join(QString()));
    }
    for (std::size_t i = 0; i < readings.size(); ++i) {
        if (labels[i].text.isEmpty()) {
            labels[i].text = labelOfFolders(labels[i].place);
        }
        if (!readings[i]->part.isEmpty()) {
            labels[i].text += u'-' + readings[i]->part;
        }
    }
    spellAlike(labels);
    return labels;
}

} // namespace stakeout::workflows
