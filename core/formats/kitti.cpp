#include "formats/frame_files.h"
#include "formats/readers.h"
#include "formats/table.h"
#include "scene/error.h"

namespace stakeout::formats {
namespace {

/// Truncation, occlusion, angle, the box, and seven numbers in three dimensions. A score may follow.
constexpr int kittiNumbers = 14;

/// DeepStream's tracker puts the id first. With no score, only the spelling shows it: "7 0.0 0", not "0.0 0 0.0".
bool hasDeepStreamId(const Table& table, int first) {
    const auto isWhole = [&](int place) { return table.text({first + place}).find('.') == std::string_view::npos; };
    const int count = table.size() - first;
    return count > kittiNumbers + 1 || (count > kittiNumbers && isWhole(0) && !isWhole(1) && isWhole(2));
}

} // namespace

void readKitti(TextFile& file, TrackSet& tracks, const ReadOptions&) {
    constexpr std::string_view untracked = "18446744073709551615";
    SourceVideo* sequence = nullptr;
    Table table(file);
    table.skipToNumbers();
    while (table.next()) {
        // The tracking benchmark has one file for a sequence, whose rows start with the frame and the id.
        const bool startsWithFrame = table.numberIfAny({0}) && table.numberIfAny({1}) && !table.numberIfAny({2});
        if (startsWithFrame && !sequence) {
            sequence = &tracks.addVideo(file);
        }
        const auto [video, frame] =
            startsWithFrame ? FrameFile{*sequence, table.frame({0, "frame"})} : frameFileOf(file, tracks, 0);
        int next = startsWithFrame ? 2 : 0;
        std::string label;
        for (; next < table.size() && !table.numberIfAny({next}); ++next) {
            label.append(label.empty() ? 0 : 1, ' ').append(table.text({next}));
        }
        if (table.size() - next < kittiNumbers) {
            table.fail(Text::tr("a row of KITTI's has a label and at least 14 numbers. Check the format."));
        }
        const std::string_view id = startsWithFrame                ? table.text({1})
                                    : hasDeepStreamId(table, next) ? table.text({next++})
                                                                   : untracked;
        if (label == "DontCare") {
            continue;
        }
        // DeepStream writes a negative score where it has none.
        const double score = table.numberOr({next + kittiNumbers, "score"}, 1);
        tracks.addBox(video,
                      {.frame = frame,
                       .track = id == untracked ? BoxRow::noTrack : tracks.trackNumber(id, file),
                       .className = tracks.classNumber(label.empty() ? "object" : label, file),
                       .box = table.corners(cornerColumnsFrom(next + 3)),
                       .score = score < 0 && !startsWithFrame ? 1 : score},
                      file);
    }
}

} // namespace stakeout::formats
