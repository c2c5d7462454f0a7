#include "formats/readers.h"
#include "formats/table.h"

#include <map>

namespace stakeout::formats {
namespace {

constexpr std::array viratClasses{"unknown", "person", "car", "vehicle", "object", "bike"};

// By VIRAT's numbers, from 1. Those that a template searches for have its name.
constexpr std::array viratActivities{"object-deposit",  "object-take-out", "open-trunk", "close-trunk", "person-mount",
                                     "person-dismount", "gesture",         "dig",        "carry",       "run",
                                     "enter-facility",  "exit-facility"};

/// Where an object has no box, its "id duration frame" stands alone, and the next row runs on from it.
bool lacksBox(const Table& table, int start) {
    const int left = table.size() - start;
    return left == 3 ||
           (left != 8 && left >= 6 && (left % 3 == 0 || left % 3 == 2) &&
            ((table.text({start}) == table.text({start + 3}) && table.text({start + 1}) == table.text({start + 4})) ||
             (table.text({start}) != table.text({start + 8}) && left % 3 == 2)));
}

std::vector<Event> readViratEvents(TextFile& file) {
    std::map<std::pair<int, int>, Event> byIdAndType;
    Table table(file);
    table.skipToNumbers();
    while (table.next()) {
        const int type = table.integer({1, "type"}, 1, int(viratActivities.size()));
        const Frame start = table.frame({3, "start"});
        Event& event = byIdAndType[{table.integer({0, "event"}, 0, INT32_MAX), type}];
        event.activity = viratActivities[std::size_t(type - 1)];
        event.volume.span = {start, std::max(start, table.frame({4, "end"}))};
        event.volume.box = united(event.volume.box, table.box(sizeColumnsFrom(6)));
    }
    std::vector<Event> events;
    events.reserve(byIdAndType.size());
    for (const auto& [key, event] : byIdAndType) {
        events.push_back(event);
    }
    return events;
}

} // namespace

void readVirat(TextFile& file, TrackSet& tracks, const ReadOptions& options) {
    SourceVideo& video = tracks.addVideo(file);
    video.video.name = video.video.name.section(".viratdata", 0, 0);
    Table table(file);
    table.skipToNumbers();
    while (table.next()) {
        for (int start = 0; start < table.size();) {
            if (lacksBox(table, start)) {
                start += 3;
                continue;
            }
            const int type = table.integer({start + 7, "type"}, 0, int(viratClasses.size()) - 1);
            tracks.addBox(video,
                          {.frame = table.frame({start + 2, "frame"}),
                           .track = tracks.trackNumber(table.requiredText({start, "id"}), file),
                           .className = tracks.classNumber(viratClasses[std::size_t(type)], file),
                           .box = table.box(sizeColumnsFrom(start + 3))},
                          file);
            start += 8;
        }
    }
    if (const QString path = companionOf(file.path(), ".objects.", ".events."); !path.isEmpty()) {
        TextFile events(path, {.stop = options.progress.stop});
        video.events = readViratEvents(events);
    }
}

} // namespace stakeout::formats
