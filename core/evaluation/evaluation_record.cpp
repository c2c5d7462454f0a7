#include "evaluation/evaluation_record.h"

#include "scene/error.h"
#include "scene/output_file.h"

#include <QDateTime>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

namespace stakeout::evaluation {
namespace {

constexpr int evaluationVersion = 1;
constexpr qint64 largestEvaluationBytes = 256 << 20;

template <typename Item, typename Write>
QJsonArray writeEach(const std::vector<Item>& items, Write write) {
    QJsonArray array;
    for (const Item& item : items) {
        array.append(write(item));
    }
    return array;
}

template <typename Read>
auto readEach(const QJsonValue& value, Read read) {
    std::vector<decltype(read(QJsonObject()))> items;
    for (const QJsonArray array = value.toArray(); const QJsonValue item : array) {
        items.push_back(read(item.toObject()));
    }
    return items;
}

QString writeTime(UtcTime time) {
    return QDateTime::fromMSecsSinceEpoch(time.time_since_epoch().count(), Qt::UTC).toString(Qt::ISODateWithMs);
}

UtcTime readTime(const QJsonValue& value) {
    const QDateTime time = QDateTime::fromString(value.toString(), Qt::ISODateWithMs);
    return UtcTime(std::chrono::milliseconds(time.toMSecsSinceEpoch()));
}

QJsonObject writeVolume(const Volume& volume) {
    return {{"video", volume.video},
            {"start_frame", volume.span.first.value},
            {"end_frame", volume.span.last.value},
            {"box", QJsonArray{volume.box.x, volume.box.y, volume.box.w, volume.box.h}}};
}

Volume readVolume(const QJsonObject& json) {
    const QJsonArray box = json["box"].toArray();
    const FrameSpan span{Frame(json["start_frame"].toInt(-1)), Frame(json["end_frame"].toInt(-1))};
    if (!json["video"].isString() || box.size() != 4 || span.first < Frame(0) || span.last < span.first ||
        span.last == Frame(std::numeric_limits<std::int32_t>::max())) {
        throw Error(Text::tr("A return, event or mark lacks its video, frames or box: %1")
                        .arg(QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact)).left(120)));
    }
    return {
        json["video"].toString(), span, {box[0].toDouble(), box[1].toDouble(), box[2].toDouble(), box[3].toDouble()}};
}

QJsonObject writeReturn(const Return& found) {
    QJsonObject json = writeVolume(found.volume);
    json["score"] = found.score;
    if (!found.parts.empty()) {
        json["parts"] = writeEach(found.parts, writeVolume);
    }
    return json;
}

Ranking readRanking(const QJsonObject& json) {
    return {json["method"].toString(), readEach(json["returns"], [](const QJsonObject& found) {
                return Return{found["score"].toDouble(), readVolume(found), readEach(found["parts"], readVolume)};
            })};
}

QJsonObject writeEvent(const Event& event) {
    QJsonObject json = writeVolume(event.volume);
    json["activity"] = event.activity;
    return json;
}

Event readEvent(const QJsonObject& json) {
    return {json["activity"].toString(), readVolume(json)};
}

QJsonObject writeMark(const Mark& mark) {
    QJsonObject json = writeVolume(mark.volume);
    json["id"] = qint64(mark.id.value);
    json["query"] = mark.query;
    json["relevant"] = mark.relevant;
    json["blind"] = mark.purpose == MarkPurpose::Blind;
    json["author"] = mark.author;
    json["time"] = writeTime(mark.time);
    json["note"] = mark.note;
    return json;
}

Mark readMark(const QJsonObject& json) {
    return {.id = MarkId(json["id"].toInteger()),
            .query = json["query"].toString(),
            .volume = readVolume(json),
            .relevant = json["relevant"].toBool(),
            .purpose = json["blind"].toBool() ? MarkPurpose::Blind : MarkPurpose::Feedback,
            .author = json["author"].toString(),
            .time = readTime(json["time"]),
            .note = json["note"].toString()};
}

} // namespace

Evaluation EvaluationRecord::evaluationOf(const Ranking& ranking) const {
    if (!events.empty()) {
        return evaluate(ranking.returns, events, rule);
    }
    return blind ? evaluateBlind(ranking.returns, marks) : evaluate(ranking.returns, marks);
}

QJsonObject toJson(const EvaluationRecord& saved) {
    const auto writeRanking = [&](const Ranking& ranking) {
        const Evaluation evaluation = saved.evaluationOf(ranking);
        return QJsonObject{{"method", ranking.method},
                           {"ap", 100 * evaluation.averagePrecision()},
                           {"recall", evaluation.recall()},
                           {"returns", writeEach(ranking.returns, writeReturn)}};
    };
    return {{"stakeout_evaluation", evaluationVersion},
            {"name", saved.name},
            {"time", writeTime(saved.time)},
            {"query", saved.query},
            {"rankings", writeEach(saved.rankings, writeRanking)},
            {"events", writeEach(saved.events, writeEvent)},
            {"marks", writeEach(saved.marks, writeMark)},
            {"blind", saved.blind},
            {"rule", saved.rule == OverlapRule::Half ? "half" : "tenth"}};
}

EvaluationRecord evaluationRecordFromJson(const QJsonObject& json) {
    const int version = json["stakeout_evaluation"].toInt();
    if (version < 1 || !json["rankings"].isArray()) {
        throw Error(Text::tr("This is not a saved evaluation."));
    }
    if (version > evaluationVersion) {
        throw Error(Text::tr("A newer release saved this evaluation. Update Stakeout to open it."));
    }
    return {.name = json["name"].toString(),
            .time = readTime(json["time"]),
            .query = json["query"].toObject(),
            .rankings = readEach(json["rankings"], readRanking),
            .events = readEach(json["events"], readEvent),
            .marks = readEach(json["marks"], readMark),
            .blind = json["blind"].toBool(),
            .rule = json["rule"].toString() == "half" ? OverlapRule::Half : OverlapRule::Tenth};
}

void saveEvaluation(const EvaluationRecord& saved, const QString& path, const Progress& progress) {
    writeOutput(path, QJsonDocument(toJson(saved)).toJson(), progress);
}

EvaluationRecord loadEvaluation(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error(Text::tr("%1 cannot be read: %2.").arg(path, file.errorString()));
    }
    if (file.size() > largestEvaluationBytes) {
        throw Error(Text::tr("%1 is larger than 256 MB, too large for a saved evaluation.").arg(path));
    }
    QJsonParseError problem;
    const QJsonDocument document = QJsonDocument::fromJson(file.readAll(), &problem);
    if (document.isNull()) {
        throw Error(Text::tr("%1 is not a saved evaluation: %2 at byte %3.")
                        .arg(path, problem.errorString(), QString::number(problem.offset)));
    }
    try {
        return evaluationRecordFromJson(document.object());
    } catch (const Error& error) {
        throw Error(path + ": " + error.message());
    }
}

} // namespace stakeout::evaluation
