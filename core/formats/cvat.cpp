#include "formats/key_frames.h"
#include "formats/limits.h"
#include "formats/readers.h"
#include "formats/table.h"
#include "scene/error.h"

#include <QXmlStreamReader>

namespace stakeout::formats {
namespace {

/// One video. A task's or a job's export has one, and a project's has several.
struct CvatTask {
    SourceVideo* source = nullptr;
    QString id;
    QString subset;
    std::int64_t size = 0;
    std::int64_t startFrame = 0;
    std::int64_t step = 1;
    /// A project numbers the frames of each subset straight through its tasks.
    std::int64_t offset = 0;
    /// Whether any track has only its key frames.
    bool isSparse = false;
    /// The tracks that are one box, and never leave.
    std::vector<std::uint32_t> loneBoxes;

    std::int64_t end() const { return offset + (size > 0 ? startFrame + step * size : source->video.frames); }
};

class CvatReader {
public:
    CvatReader(TextFile& file, TrackSet& tracks) : m_file(file), m_tracks(tracks) { addTask(); }

    /// Returns how many shapes were not boxes.
    int read() {
        while (nextToken()) {
            if (m_xml.isStartElement()) {
                m_path.append(m_xml.name().toString());
                m_text.clear();
                startElement();
            } else if (m_xml.isCharacters() && m_text.size() < qsizetype(maxNameBytes)) {
                m_text += m_xml.text();
            } else if (m_xml.isEndElement()) {
                endElement();
                m_path.removeLast();
            }
        }
        std::ranges::for_each(m_tasks, finishTask);
        return m_otherShapes;
    }

private:
    [[noreturn]] void fail(const QString& problem) const { m_file.fail(problem, m_xml.lineNumber()); }

    bool nextToken() {
        while (m_xml.readNext() == QXmlStreamReader::Invalid) {
            const std::string_view block =
                m_xml.error() == QXmlStreamReader::PrematureEndOfDocumentError ? m_file.nextBlock() : "";
            if (block.empty()) {
                fail(Text::tr("the XML is damaged (%1). Export it from CVAT again.").arg(m_xml.errorString()));
            }
            // As text, since the declaration may name an encoding that the file has already been taken out of.
            m_xml.addData(QString(m_decoder.decode(block)));
        }
        if (m_xml.isDTD() || m_path.size() > 32) {
            fail(Text::tr("this is not a CVAT export."));
        }
        const bool rootEnded = m_xml.isEndElement() && m_path.size() == 1;
        return !rootEnded && !m_xml.isEndDocument();
    }

    QString attribute(const char* name) const { return m_xml.attributes().value(name).toString(); }

    double number(const QString& text, const char* name, double least, double most) const {
        const std::optional<double> value = Dialect{.decimal = Dialect::Decimal::Point}.number(text.toStdString());
        if (!value || *value < least || *value > most) {
            fail(Text::tr("%1 is \"%2\", but must be a number from %3 to %4.")
                     .arg(name, text.left(60), QString::number(least, 'f', 0), QString::number(most, 'f', 0)));
        }
        return *value;
    }

    double coordinate(const char* name) const { return number(attribute(name), name, -maxCoordinate, maxCoordinate); }
    Frame frameIn(const char* name) const { return Frame(int(number(attribute(name), name, 0, maxFrameNumber))); }
    bool isAt(const char* parent, const char* name) const {
        return m_path.size() >= 2 && m_path.last() == name && m_path[m_path.size() - 2] == parent;
    }

    void addTask() { m_tasks.push_back({&m_tracks.addVideo(m_file)}); }

    void startElement() {
        if (m_path.size() == 1 && m_path.front() != "annotations") {
            fail(Text::tr("this is not a CVAT export."));
        } else if (isAt("tasks", "task")) {
            if (std::exchange(m_isProject, true)) {
                addTask();
            }
        } else if (isAt("annotations", "track") || isAt("annotations", "image")) {
            startTrackOrImage();
        } else if (isAt("track", "box") || isAt("image", "box")) {
            startBox();
        } else if (isAt("box", "attribute")) {
            m_attribute = attribute("name");
        } else if (m_path.size() == 3 && (m_path[1] == "track" || m_path[1] == "image")) {
            m_otherShapes += attribute("outside") != "1";
        }
    }

    void startTrackOrImage() {
        m_keys.clear();
        m_taskId = attribute("task_id");
        m_subset = attribute("subset");
        if (m_path.last() == "track") {
            m_row.track = m_tracks.trackNumber(attribute("id").toStdString(), m_file);
            m_label = attribute("label");
        } else {
            m_row.track = BoxRow::noTrack;
            m_row.frame = frameIn("id");
            if (Video& video = taskOf(m_row.frame).source->video; video.width == 0 && !attribute("height").isEmpty()) {
                video.width = int(number(attribute("width"), "width", 0, maxCoordinate));
                video.height = int(number(attribute("height"), "height", 0, maxCoordinate));
            }
        }
    }

    void startBox() {
        if (isAt("track", "box")) {
            m_row.frame = frameIn("frame");
        } else {
            m_label = attribute("label");
        }
        m_className = m_label.isEmpty() ? nameOf(Kind::Object) : m_label;
        m_row.line = std::uint32_t(m_xml.lineNumber());
        const Box box = boxFromCorners(coordinate("xtl"), coordinate("ytl"), coordinate("xbr"), coordinate("ybr"));
        m_row.box = uprightAround(checkedBox(box, m_file, m_row.line),
                                  attribute("rotation").isEmpty() ? 0 : coordinate("rotation"));
        m_key = {m_row, attribute("outside") != "1"};
    }

    void endElement() {
        const QString text = m_text.trimmed();
        if (isAt("box", "attribute")) {
            endAttribute(text);
        } else if (isAt("track", "box") || isAt("image", "box")) {
            m_key.row.className = m_tracks.classNumber(m_className.toStdString(), m_file);
            m_keys.push_back(m_key);
        } else if (isAt("annotations", "track") || isAt("annotations", "image")) {
            endTrackOrImage();
        } else if (m_path.size() > 2 && m_path[1] == "meta") {
            endDescription(text);
        }
    }

    void endDescription(const QString& text) {
        CvatTask& task = m_tasks.back();
        Video& video = task.source->video;
        const auto isOfTask = [&](const char* name) { return isAt("task", name) || isAt("job", name); };
        if (isAt("task", "name") && (m_isProject || video.name == "annotations") && !text.isEmpty()) {
            video.name = checkedName((m_isProject ? withoutVideoSuffix(text) : text).toStdString(), m_file);
            task.source->namedInRows = m_isProject;
        } else if (isOfTask("source")) {
            task.source->footageName = withoutVideoSuffix(text.section('/', -1));
        } else if (isOfTask("id")) {
            task.id = text;
        } else if (isOfTask("subset")) {
            task.subset = text;
        } else if (isOfTask("size")) {
            task.size = int(number(text, "size", 0, maxFrameNumber));
        } else if (isOfTask("start_frame")) {
            task.startFrame = int(number(text, "start_frame", 0, maxFrameNumber));
        } else if (isOfTask("stop_frame")) {
            video.frames = int(number(text, "stop_frame", 0, maxFrameNumber)) + 1;
        } else if (isOfTask("frame_filter") && text.startsWith("step=")) {
            task.step = int(number(text.sliced(5), "step", 1, maxFrameNumber));
        } else if (isAt("original_size", "width")) {
            video.width = int(number(text, "width", 0, maxCoordinate));
        } else if (isAt("original_size", "height")) {
            video.height = int(number(text, "height", 0, maxCoordinate));
        } else if (isAt("tasks", "task") && m_tasks.size() > 1) {
            const CvatTask& before = m_tasks[m_tasks.size() - 2];
            task.offset = before.subset == task.subset ? std::min<std::int64_t>(before.end(), maxFrameNumber) : 0;
            if (std::ranges::count(m_tasks, video.name, [](const CvatTask& t) { return t.source->video.name; }) > 1) {
                video.name += '-' + task.id;
            }
        }
    }

    /// Older exports do not name the task, but the frame and the subset tell it.
    CvatTask& taskOf(Frame frame) {
        if (m_tasks.size() == 1) {
            return m_tasks.front();
        }
        const auto found = std::ranges::find_if(m_tasks, [&](const CvatTask& task) {
            const bool inSubset = task.subset.isEmpty() || m_subset.isEmpty() || task.subset == m_subset;
            return m_taskId.isEmpty() ? inSubset && frame.value < task.end() : task.id == m_taskId;
        });
        if (found == m_tasks.end()) {
            fail(Text::tr("this belongs to none of the project's tasks. Export each task on its own."));
        }
        return *found;
    }

    void endTrackOrImage() {
        if (m_keys.empty()) {
            return;
        }
        CvatTask& task = taskOf(m_keys.front().row.frame);
        addKeyFrames(m_tracks, *task.source, m_keys, m_file);
        if (m_row.track == BoxRow::noTrack) {
            return;
        }
        std::size_t skips = 0;
        for (std::size_t i = 1; i < m_keys.size(); ++i) {
            skips += m_keys[i - 1].visible && m_keys[i].row.frame - m_keys[i - 1].row.frame > task.step;
        }
        const bool isSparse = skips > 0 && 2 * (skips + 1) > m_keys.size() - 1;
        task.isSparse = task.isSparse || isSparse;
        if (m_keys.back().visible && isSparse) {
            task.source->heldTracks.insert(m_row.track);
        } else if (m_keys.back().visible && m_keys.size() == 1) {
            task.loneBoxes.push_back(m_row.track);
        }
    }

    static void finishTask(const CvatTask& task) {
        if (task.isSparse) {
            task.source->heldTracks.insert(task.loneBoxes.begin(), task.loneBoxes.end());
        }
        if (task.source->earliestFrame.value >= task.offset) {
            task.source->placement.firstFrame = std::int32_t(task.offset);
        }
    }

    /// A type narrows the label only within its kind: a vehicle of type "sedan" must stay a vehicle.
    void endAttribute(const QString& value) {
        const bool namesClass = QStringList{"type", "class"}.contains(m_attribute, Qt::CaseInsensitive);
        const Kind labelKind = kindOf(m_label.toLower());
        if (namesClass && !value.isEmpty() && !value.contains("undefined") &&
            (labelKind == Kind::Object || labelKind == kindOf(value.toLower()))) {
            m_className = value;
        } else {
            m_key.attributes.emplace_back(m_attribute, value);
        }
    }

    TextFile& m_file;
    TrackSet& m_tracks;
    QXmlStreamReader m_xml;
    QStringDecoder m_decoder{QStringDecoder::Utf8};
    QStringList m_path;
    QString m_text;
    std::vector<CvatTask> m_tasks;
    bool m_isProject = false;
    int m_otherShapes = 0;

    // Of the track or image being read.
    QString m_taskId;
    QString m_subset;
    QString m_label;
    BoxRow m_row;
    std::vector<KeyFrame> m_keys;

    // Of the box being read.
    KeyFrame m_key;
    QString m_className;
    QString m_attribute;
};

} // namespace

void readCvat(TextFile& file, TrackSet& tracks, const ReadOptions& options) {
    noteOtherShapes(CvatReader(file, tracks).read(), file, options);
}

} // namespace stakeout::formats
