#include "workflows/evidence/exhibit.h"

#include "formats/csv_writer.h"
#include "formats/date_text.h"
#include "query/query_file.h"
#include "query/sentence.h"
#include "query/wording.h"
#include "search/return_json.h"

#include <QBuffer>
#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLocale>

#include <array>

namespace stakeout::workflows {
namespace {

const char* verdictWord(feedback::Verdict verdict) {
    return std::array{"", "relevant", "irrelevant", "disputed"}[int(verdict)];
}

const char* purposeWord(MarkPurpose purpose) {
    return purpose == MarkPurpose::Blind ? "blind" : "feedback";
}

const char* startSourceWord(StartSource source) {
    return std::array{"unknown", "assumed", "file name", "metadata", "user"}[int(source)];
}

QString utcTextAt(const media::RecordingTimeline& recording, Frame frame) {
    return recording.clockAt(frame).toUTC().toString(Qt::ISODateWithMs);
}

/// Of the files and their JSON fields.
QString listName(const EvidencePackage& package) {
    return package.ofCase ? QStringLiteral("items") : QStringLiteral("returns");
}

QString queryFileOf(const Exhibit& exhibit) {
    return exhibit.stemIn(QStringLiteral("queries")) + "query.json";
}

void addTimes(QJsonObject& json, const media::RecordingTimeline& recording, FrameSpan span) {
    if (recording.clockAt(span.first).isValid()) {
        json["start_utc"] = utcTextAt(recording, span.first);
        json["end_utc"] = utcTextAt(recording, span.last);
    }
}

void addFileFields(QJsonObject& json, const Exhibit& exhibit) {
    const media::RecordingTimeline& recording = *exhibit.recording;
    QJsonArray originals;
    for (const auto& [file, holds, hasSound] : exhibit.originals) {
        QJsonObject clip{{"file", file},
                         {"video", holds.video},
                         {"start_frame", holds.span.first.value},
                         {"end_frame", holds.span.last.value},
                         {"sound", hasSound}};
        addTimes(clip, recording, recording.spanOf({.volume = holds}).value());
        originals.append(clip);
    }
    if (!exhibit.annotated.isEmpty()) {
        QJsonObject times;
        addTimes(times, recording, exhibit.annotatedSpan);
        json["original_clips"] = originals;
        json["clip_with_boxes"] = exhibit.annotated;
        json["clip_with_boxes_times"] = times;
    }
    QJsonArray stills;
    std::ranges::transform(exhibit.stills, std::back_inserter(stills), &Still::file);
    json["stills"] = stills;
    if (!exhibit.plainFrame.isEmpty()) {
        json["plain_frame"] = exhibit.plainFrame;
    }
}

QJsonObject exhibitJson(const Exhibit& exhibit, const std::vector<Video>& videos) {
    const media::RecordingTimeline& recording = *exhibit.recording;
    const Video& video = recording.videoNamed(exhibit.highlight.found.volume.video);
    QJsonObject json = exhibit.entry ? entryToJson(*exhibit.entry, exhibit.rank, videos)
                                     : search::returnToJson(exhibit.highlight.found, exhibit.rank, videos);
    if (!exhibit.hasScore()) {
        json.remove(u"score");
    }
    if (exhibit.entry && exhibit.query) {
        json["query_file"] = queryFileOf(exhibit);
    }
    json["camera"] = video.camera;
    json["verdict"] = verdictWord(exhibit.verdict);
    json["start_source"] = startSourceWord(video.startSource);
    addTimes(json, recording, exhibit.span);
    QJsonArray corrections;
    std::ranges::transform(exhibit.corrections, std::back_inserter(corrections), correctionToJson);
    json["corrections"] = corrections;
    addFileFields(json, exhibit);
    return json;
}

QJsonArray exhibitsJson(const EvidencePackage& package) {
    QJsonArray returns;
    std::vector<Video> videos;
    videos.reserve(package.sources.size());
    for (const auto& [name, source] : package.sources) {
        videos.push_back(source.video);
    }
    for (const Exhibit& exhibit : package.exhibits) {
        returns.append(exhibitJson(exhibit, videos));
    }
    return returns;
}

QJsonObject evidenceMarkJson(const Mark& mark) {
    const auto& [video, span, box] = mark.volume;
    return {{"video", video},
            {"start_frame", span.first.value},
            {"end_frame", span.last.value},
            {"box", QJsonArray{box.x, box.y, box.w, box.h}},
            {"relevant", mark.relevant},
            {"purpose", purposeWord(mark.purpose)},
            {"author", mark.author},
            {"time", formats::isoTextOf(mark.time) + u'Z'},
            {"note", mark.note}};
}

void addReturnRows(formats::CsvWriter& csv, const EvidencePackage& package) {
    const auto hundredths = [](double number) { return std::round(number * 100) / 100; };
    const char* columns = "score,camera,video,start_frame,end_frame,x,y,w,h,start_utc,end_utc,start_source,duration_s,"
                          "verdict,notes,factors,corrections,kind,title";
    csv.row(package.ofCase ? "number" : "rank", columns);
    for (const Exhibit& exhibit : package.exhibits) {
        const media::RecordingTimeline& recording = *exhibit.recording;
        const Return& found = exhibit.highlight.found;
        const CaseItem item = exhibit.entry ? exhibit.entry->item
                                            : CaseItem{.kind = CaseItem::Kind::Return, .title = package.query->name};
        QStringList notes{item.note};
        for (const Mark& mark : exhibit.marks) {
            notes << mark.note;
        }
        notes.removeAll(QString());
        QStringList factors;
        for (const Factor& factor : found.factors) {
            factors << query::titleOf(*exhibit.query, factor) + " = " + QString::number(factor.probability, 'g', 3);
        }
        QStringList corrections;
        std::ranges::transform(exhibit.corrections, std::back_inserter(corrections), accountOf);
        const Video& video = recording.locate(exhibit.span.first).video;
        const Seconds duration = recording.timeOf(exhibit.span.last + 1) - recording.timeOf(exhibit.span.first);
        const Box& box = found.volume.box;
        csv.row(exhibit.rank,
                exhibit.hasScore() ? QString::number(found.score, 'g', QLocale::FloatingPointShortest) : QString(),
                video.camera, found.volume.video, found.volume.span.first.value, found.volume.span.last.value,
                Box{hundredths(box.x), hundredths(box.y), hundredths(box.w), hundredths(box.h)},
                utcTextAt(recording, exhibit.span.first), utcTextAt(recording, exhibit.span.last),
                startSourceWord(video.startSource), hundredths(duration.count()), verdictWord(exhibit.verdict),
                notes.join(u"; "), factors.join(u"; "), corrections.join(u"; "), caseItemKindNames().at(int(item.kind)),
                item.title);
    }
}

void addMarkRows(formats::CsvWriter& csv, const EvidencePackage& package) {
    csv.row("video,start_frame,end_frame,x,y,w,h,relevant,purpose,author,time,note");
    for (const Mark& mark : package.marks) {
        csv.row(mark.volume.video, mark.volume.span.first.value, mark.volume.span.last.value, mark.volume.box,
                int(mark.relevant), purposeWord(mark.purpose), mark.author,
                QString(formats::isoTextOf(mark.time) + u'Z'), mark.note);
    }
}

QByteArray evidenceCsv(const EvidencePackage& package, void (*addRows)(formats::CsvWriter&, const EvidencePackage&)) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    // Without the byte order mark, Excel misreads every name that is not ASCII.
    buffer.write("\xEF\xBB\xBF");
    formats::CsvWriter csv(buffer);
    addRows(csv, package);
    csv.flush();
    return buffer.data();
}

/// As sha256sum writes it.
QByteArray checksumLine(const QByteArray& sha256, const QString& path) {
    const QByteArray name = QFile::encodeName(path);
    const QByteArray escaped = QByteArray(name).replace('\\', "\\\\").replace('\n', "\\n").replace('\r', "\\r");
    return (escaped == name ? "" : "\\") + sha256.toHex() + "  " + escaped + '\n';
}

QJsonObject sourceJson(const EvidenceSource& source) {
    const Video& video = source.video;
    QJsonObject json{{"video", video.name},
                     {"camera", video.camera},
                     {"fps", video.fps},
                     {"width", video.width},
                     {"height", video.height},
                     {"frames", video.frames},
                     {"tracks_made_by", video.detector},
                     {"start_source", startSourceWord(video.startSource)}};
    if (video.start) {
        json["start_by_camera_clock"] = formats::isoTextOf(*video.start) + u'Z';
    }
    if (!source.sha256.isEmpty()) {
        json["path"] = video.path;
        json["sha256"] = QString::fromLatin1(source.sha256.toHex());
    }
    return json;
}

} // namespace

void writeTables(const EvidencePackage& package, const QDir& folder) {
    QJsonArray marks;
    std::ranges::transform(package.marks, std::back_inserter(marks), evidenceMarkJson);
    writeEvidenceFile(folder.filePath(listName(package) + ".csv"), evidenceCsv(package, addReturnRows));
    writeEvidenceFile(folder.filePath("marks.csv"), evidenceCsv(package, addMarkRows));
    writeEvidenceFile(folder.filePath(listName(package) + ".json"),
                      QJsonDocument(QJsonObject{{listName(package), exhibitsJson(package)}}).toJson());
    writeEvidenceFile(folder.filePath("marks.json"), QJsonDocument(QJsonObject{{"marks", marks}}).toJson());
    if (package.query) {
        writeEvidenceFile(folder.filePath("query.json"), query::queryToJson(*package.query));
    }
    for (const Exhibit& exhibit : package.exhibits) {
        if (exhibit.entry && exhibit.query) {
            writeEvidenceFile(folder.filePath(queryFileOf(exhibit)), query::queryToJson(*exhibit.query));
        }
    }
}

void writeManifest(const EvidencePackage& package, const QDir& folder, const Progress& progress) {
    QJsonObject files;
    for (QDirIterator file(folder.path(), QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
        const QString path = file.next();
        files[folder.relativeFilePath(path)] = QString::fromLatin1(media::footageSha256(path, {progress.stop}).toHex());
    }
    QJsonArray sources;
    QByteArray sourceSums;
    for (const auto& [name, source] : package.sources) {
        sources.append(sourceJson(source));
        if (!source.sha256.isEmpty() && QFileInfo(source.video.path).isFile()) {
            sourceSums += checksumLine(source.sha256, source.video.path);
        }
    }
    QJsonObject cameras;
    for (const Exhibit& exhibit : package.exhibits) {
        const Camera& camera = exhibit.recording->camera();
        cameras[camera.name] =
            QJsonObject{{"time_zone", camera.timeZone}, {"clock_offset_s", camera.clockOffset.count()}};
    }
    QJsonObject manifest{{"format", "stakeout-evidence"},
                         {"version", 1},
                         {"program", "stakeout " + QCoreApplication::applicationVersion()},
                         {"made", package.made.toString(Qt::ISODate)},
                         {"author", package.author},
                         {"archive", package.archiveName},
                         {"redacted", package.isRedacted},
                         {"cameras", cameras},
                         {"sources", sources},
                         {listName(package), exhibitsJson(package)},
                         {"sha256", files}};
    if (package.ofCase) {
        manifest["case"] = caseToJson(*package.ofCase);
    } else {
        manifest["query"] = QJsonDocument::fromJson(query::queryToJson(*package.query)).object();
        manifest["query_in_words"] = query::sentenceOf(*package.query);
    }
    writeEvidenceFile(folder.filePath("manifest.json"), QJsonDocument(manifest).toJson());
    QByteArray sums =
        checksumLine(media::footageSha256(folder.filePath("manifest.json")), QStringLiteral("manifest.json"));
    for (auto file = files.constBegin(); file != files.constEnd(); ++file) {
        sums += checksumLine(QByteArray::fromHex(file.value().toString().toLatin1()), file.key());
    }
    if (!sourceSums.isEmpty()) {
        writeEvidenceFile(folder.filePath("SHA256SUMS.sources"), sourceSums);
    }
    writeEvidenceFile(folder.filePath("SHA256SUMS"), sums);
}

} // namespace stakeout::workflows
