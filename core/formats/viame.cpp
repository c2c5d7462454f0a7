#include "formats/limits.h"
#include "formats/readers.h"
#include "formats/table.h"

#include <QRegularExpression>

namespace stakeout::formats {
namespace {

constexpr int firstViameSpecies = 9;

double frameRateInComments(std::string_view head) {
    static const QRegularExpression metadata(R"re((?:^|[\r\n])"?#[^\r\n]*\bfps"?:\s*"?([\d.]+))re");
    const double fps = metadata.match(QString::fromUtf8(head)).captured(1).toDouble();
    return fps >= minFrameRate && fps <= maxFrameRate ? fps : 0;
}

/// Pairs of species and confidence come first, and then extras that start with a bracket.
std::string_view likeliestSpecies(const Table& table) {
    std::string_view best = "object";
    std::optional<double> bestConfidence;
    for (int i = firstViameSpecies; !table.text({i}).empty() && !table.text({i}).starts_with('('); i += 2) {
        if (const double confidence = table.number({i + 1, "confidence"}); confidence > bestConfidence) {
            best = table.text({i});
            bestConfidence = confidence;
        }
    }
    return best;
}

} // namespace

void readViame(TextFile& file, TrackSet& tracks, const ReadOptions&) {
    static const QRegularExpression attribute(R"(^\((?:trk-)?atr\)\s+(\S.*?)\s+(\S+)$)");
    SourceVideo& video = tracks.addVideo(file);
    video.video.fps = frameRateInComments(file.head());
    video.isSampled = true;
    Table table(file);
    table.skipToNumbers();
    while (table.next()) {
        const Frame frame = table.frame({2, "frame"});
        const std::uint32_t track = tracks.trackNumber(std::to_string(table.integer({0, "id"}, -1, INT32_MAX)), file);
        const double confidence = table.numberOr({7, "confidence"}, 1);
        tracks.addBox(video,
                      {.frame = frame,
                       .track = track,
                       .className = tracks.classNumber(likeliestSpecies(table), file),
                       .box = table.corners(cornerColumnsFrom(3)),
                       .score = confidence == -1 ? 1 : confidence},
                      file);
        for (int i = firstViameSpecies; i < table.size(); ++i) {
            if (table.text({i}).starts_with('(')) {
                const QRegularExpressionMatch match = attribute.match(QString::fromUtf8(table.text({i})));
                video.addAttribute(track, match.captured(1), match.captured(2), {frame, frame});
            }
        }
    }
}

} // namespace stakeout::formats
