#include "formats/limits.h"
#include "formats/readers.h"
#include "formats/table.h"
#include "scene/error.h"

#include <QXmlStreamReader>

#include <cmath>
#include <numbers>

namespace stakeout::formats {
namespace {

class CvatReader {
public:
    CvatReader(TextFile& file, TrackSet& tracks) : m_file(file), m_tracks(tracks), m_video(tracks.addVideo(file)) {}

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

    void startElement() {
        if (m_path.size() == 1 && m_path.front() != "annotations") {
            fail(Text::tr("this is not a CVAT export."));
        } else if (isAt("tasks", "task") && ++m_tasks > 1) {
            fail(Text::tr("this is a whole CVAT project. Export each of its tasks on its own."));
        } else if (isAt("annotations", "track")) {
            m_row.track = m_tracks.trackNumber(attribute("id").toStdString(), m_file);
            m_label = attribute("label");
        } else if (isAt("annotations", "image")) {
            m_row.track = BoxRow::noTrack;
            m_row.frame = frameIn("id");
        } else if (isAt("track", "box") || isAt("image", "box")) {
            startBox();
        } else if (isAt("box", "attribute")) {
            m_attribute = attribute("name");
        } else if (m_path.size() == 3 && (m_path[1] == "track" || m_path[1] == "image")) {
            m_otherShapes += attribute("outside") != "1";
        }
    }

    void startBox() {
        if (isAt("track", "box")) {
            m_row.frame = frameIn("frame");
        } else {
            m_label = attribute("label");
        }
        m_className = m_label.isEmpty() ? nameOf(Kind::Object) : m_label;
        m_outside = attribute("outside") == "1";
        m_row.line = std::uint32_t(m_xml.lineNumber());
        Box box = boxFromCorners(coordinate("xtl"), coordinate("ytl"), coordinate("xbr"), coordinate("ybr"));
        box = checkedBox(box, m_file, m_row.line);
        if (const double angle = attribute("rotation").isEmpty() ? 0 : coordinate("rotation") * std::numbers::pi / 180;
            angle != 0) {
            const double w = std::abs(box.w * std::cos(angle)) + std::abs(box.h * std::sin(angle));
            const double h = std::abs(box.w * std::sin(angle)) + std::abs(box.h * std::cos(angle));
            box = {box.centreX() - w / 2, box.centreY() - h / 2, w, h};
        }
        m_row.box = box;
    }

    void endElement() {
        Video& video = m_video.video;
        const QString text = m_text.trimmed();
        if (isAt("task", "name") && video.name == "annotations" && !text.isEmpty()) {
            video.name = text;
        } else if (isAt("task", "stop_frame") || isAt("job", "stop_frame")) {
            video.frames = int(number(text, "stop_frame", 0, maxFrameNumber)) + 1;
        } else if (isAt("original_size", "width")) {
            video.width = int(number(text, "width", 0, maxCoordinate));
        } else if (isAt("original_size", "height")) {
            video.height = int(number(text, "height", 0, maxCoordinate));
        } else if (isAt("box", "attribute") && !m_outside) {
            endAttribute(text);
        } else if ((isAt("track", "box") || isAt("image", "box")) && !m_outside) {
            m_row.className = m_tracks.classNumber(m_className.toStdString(), m_file);
            m_tracks.addBox(m_video, m_row, m_file);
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
            m_video.addAttribute(m_row.track, m_attribute, value, m_row.frame);
        }
    }

    TextFile& m_file;
    TrackSet& m_tracks;
    SourceVideo& m_video;
    QXmlStreamReader m_xml;
    QStringDecoder m_decoder{QStringDecoder::Utf8};
    QStringList m_path;
    QString m_text;
    QString m_label;
    QString m_className;
    QString m_attribute;
    BoxRow m_row;
    bool m_outside = false;
    int m_tasks = 0;
    int m_otherShapes = 0;
};

} // namespace

void readCvat(TextFile& file, TrackSet& tracks, const ReadOptions& options) {
    if (const int others = CvatReader(file, tracks).read(); others > 0) {
        options.progress.notice(
            Text::tr("%2: shapes that are not boxes were left out: %1.").arg(others).arg(file.path()));
    }
}

} // namespace stakeout::formats
