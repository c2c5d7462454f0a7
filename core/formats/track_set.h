#pragma once

#include "formats/row_store.h"
#include "scene/video.h"
#include "scene/volume.h"

#include <QHash>

#include <deque>
#include <string>
#include <unordered_map>

namespace stakeout::formats {

class TextFile;

/// Adds a label, or lengthens one of the same name and probability that reaches up to it.
void extendLabels(std::vector<Label>& labels, const Label& label);

/// What a track file says of one video.
struct SourceVideo {
    /// The name, and whichever of the rate, size and length the file gives; the rest are 0.
    Video video;
    QString file;
    /// Whether the file's rows name the video, as opposed to its being named after the file.
    bool namedInRows = false;
    /// Boxes run from 0 to 1 across the picture, and frame numbers are milliseconds.
    bool relative = false;
    /// Each box is a track of its own that has yet to be linked to the others, and none may be dropped.
    bool needsLinking = false;
    /// By the number of the track.
    std::unordered_map<std::uint32_t, std::vector<Label>> labels;
    /// Their volumes name no video.
    std::vector<Event> events;

    std::size_t index = 0;
    std::int64_t boxCount = 0;
    Frame lastFrame;
    double right = 0;
    double bottom = 0;

    void addLabel(std::uint32_t track, const Label& label) { extendLabels(labels[track], label); }
    /// A ticked box becomes the label "name", and any other value "name: value". Unset values add nothing.
    void addAttribute(std::uint32_t track, const QString& name, const QString& value, Frame frame);
};

/// Numbers distinct texts, and keeps each as a checked name.
class NameTable {
public:
    explicit NameTable(bool lowerCase) : m_lowerCase(lowerCase) {}

    std::uint32_t numberOf(std::string_view text, const TextFile& file);
    const QString& operator[](std::uint32_t number) const { return m_names[number]; }
    std::size_t size() const { return m_names.size(); }

private:
    struct TextHash : std::hash<std::string_view> {
        using is_transparent = void;
    };

    bool m_lowerCase;
    std::unordered_map<std::string, std::uint32_t, TextHash, std::equal_to<>> m_bySpelling;
    QHash<QString, std::uint32_t> m_byName;
    std::vector<QString> m_names;
};

/// A video's boxes: those with a track id as tracklets, by first frame, and the rest as detections.
struct SourceTracks {
    std::vector<Tracklet> tracklets;
    std::vector<Detection> detections;
    /// Rows that said again, exactly, what another had.
    std::int64_t repeatedRows = 0;
};

/// Everything read from some track files, whose rows may come in any order.
class TrackSet {
public:
    explicit TrackSet(const QString& spillFolder, std::size_t rowsInMemory = RowStore::defaultRowsInMemory)
        : m_rows(spillFolder, rowsInMemory) {}

    /// Named after the file, until the reader knows better. The reference stays valid.
    SourceVideo& addVideo(const TextFile& file);
    /// The video of that name among this file's, which is added if it is new.
    SourceVideo& videoNamed(std::string_view name, const TextFile& file);
    /// An empty id, or -1, is no track.
    std::uint32_t trackNumber(std::string_view id, const TextFile& file);
    std::uint32_t classNumber(std::string_view name, const TextFile& file);
    /// A row with no line is from the one last read.
    void addBox(SourceVideo& video, BoxRow row, const TextFile& file);

    std::deque<SourceVideo>& videos() { return m_videos; }
    const RowStore& rows() const { return m_rows; }
    /// `described` gives the rate and size that relative boxes need. Any number of threads may call this at once.
    SourceTracks tracksOf(const SourceVideo& source, const Video& described) const;

private:
    RowStore m_rows;
    std::deque<SourceVideo> m_videos;
    NameTable m_videoNames{false};
    NameTable m_trackNames{false};
    NameTable m_classNames{true};
    /// By the number of its name, the latest video to have it.
    std::vector<SourceVideo*> m_named;
};

} // namespace stakeout::formats
