#include "ui/overview/sighting_tiles.h"

#include "media/recording_timeline.h"
#include "overview/census.h"
#include "query/wording.h"
#include "scene/clock.h"
#include "scene/error.h"
#include "ui/common/wording.h"
#include "widgets/style/icons.h"
#include "widgets/video/activity_bars.h"

#include <QLocale>

namespace stakeout::ui {

using media::NodeColours;
using widgets::WallTile;

namespace {

/// One for a vehicle or an object, and a top and a bottom for a person.
std::vector<QColor> swatchesOf(const QStringList& labels) {
    const auto first = [&](const auto& test) {
        const auto found = std::ranges::find_if(
            labels, [&](const QString& label) { return swatchOf(label).isValid() && test(label); });
        return found != labels.end() ? swatchOf(*found) : QColor();
    };
    const QColor top = first([](const QString& label) { return label.endsWith(" top"); });
    const QColor bottom = first([](const QString& label) { return label.endsWith(" bottom"); });
    if (top.isValid() || bottom.isValid()) {
        return {top, bottom};
    }
    const QColor whole = first([](const QString&) { return true; });
    return whole.isValid() ? std::vector{whole} : std::vector<QColor>();
}

} // namespace

QColor swatchOf(const QString& label) {
    static const QHash<QString, QColor> swatches{{"black", 0x15171a}, {"grey", 0x8c9096},   {"white", 0xfafafa},
                                                 {"red", 0xd62f2f},   {"orange", 0xf08a24}, {"yellow", 0xf0d530},
                                                 {"green", 0x3a9e4a}, {"blue", 0x2f63d6},   {"purple", 0x8a45c2},
                                                 {"pink", 0xf092bd},  {"brown", 0x8a5a33}};
    return swatches.value(query::colourOfLabel(label));
}

NodeColours coloursOf(const overview::Sighting& sighting) {
    return {{NodeId(1), widgets::colourOf(sighting.kind)}};
}

WallTile tileOf(const overview::Census& census, const overview::Sighting& sighting) {
    const overview::TimeAxis& axis = census.axis();
    const int laneNumber = census.laneOf(sighting);
    const overview::Lane& lane = axis.lanes()[laneNumber];
    const QString className = census.classOf(sighting);
    const QStringList labels = census.labelsOf(sighting);
    WallTile tile{.kind = sighting.kind,
                  .glyph = widgets::glyphOf(className),
                  .title = query::classTitle(className) + (sighting.isDoubtful ? "?" : ""),
                  .swatches = swatchesOf(labels),
                  .place = axis.lanes().size() > 1 ? lane.camera : QString(),
                  .length = roughDuration(std::max(Seconds(1), sighting.time.length()))};
    const Video& video = census.videos()[sighting.portraitVideo];
    QString arrival;
    if (lane.isDated()) {
        const QDateTime time = clockAt(sighting.time.from, lane.zone);
        const bool isOneDay =
            clockAt(axis.whole().from, lane.zone).date() == clockAt(axis.whole().to, lane.zone).date();
        tile.subtitle = QLocale().toString(time, isOneDay ? "HH:mm:ss" : Text::tr("d MMM HH:mm:ss"));
        arrival = video.startSource == StartSource::Assumed ? Text::tr("%1 assumed").arg(dateTimeText(time))
                                                            : dateTimeText(time);
    } else {
        tile.subtitle = media::elapsedText(sighting.time.from - axis.spanOf(sighting.portraitVideo).from);
        arrival = Text::tr("%1 into the video").arg(tile.subtitle);
    }
    QStringList words{tile.title};
    std::ranges::transform(labels, std::back_inserter(words), query::attributeTitle);
    tile.tip = words.join(", ") + u'\n' + dotted({lane.isDated() ? lane.camera : video.name, arrival, tile.length});
    return tile;
}

} // namespace stakeout::ui
