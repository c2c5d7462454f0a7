#include "ui/returns/count_bars.h"

#include "scene/error.h"
#include "scene/names.h"

#include <map>

namespace stakeout::ui {
namespace {

using workflows::CountBin;
using Bar = widgets::Bars::Bar;

Bar labelledBar(const CountBin& bin, Seconds per) {
    constexpr Seconds day{24 * 3600};
    if (!bin.clock.video.isEmpty()) {
        const auto elapsed = [](Seconds time) {
            const auto seconds = std::int64_t(time.count());
            return QString::asprintf("%d:%02d", int(seconds / 60), int(seconds % 60));
        };
        return {elapsed(bin.start), bin.clock.video,
                Text::tr("%1, %2 to %3").arg(bin.clock.video, elapsed(bin.start), elapsed(bin.start + per))};
    }
    const QDateTime start = bin.wallClock();
    const QString date = start.toString("yyyy-MM-dd");
    if (per >= day) {
        return {start.toString("dd"), start.toString("yyyy-MM"), date};
    }
    const QString format = per < Seconds(60) ? "HH:mm:ss" : "HH:mm";
    return {start.toString(format), date,
            Text::tr("%1, %2 to %3")
                .arg(date, start.toString(format), start.addSecs(qint64(per.count())).toString(format))};
}

QStringList seriesOf(const workflows::Tally& tally, CountSplit split) {
    if (split == CountSplit::Direction) {
        return {Text::tr("Forwards"), Text::tr("Backwards")};
    }
    QStringList cameras =
        split == CountSplit::Camera ? namesOf(tally.clocks, &workflows::CountClock::camera) : QStringList{QString()};
    cameras.removeDuplicates();
    cameras.sort();
    return cameras;
}

} // namespace

CountBars::CountBars(const workflows::Tally& tally, Seconds per, CountSplit split)
    : bins(workflows::binsOf(tally, per)) {
    chart.series = seriesOf(tally, split);
    for (auto first = bins.begin(); first != bins.end();) {
        const auto end = std::find_if(first, bins.end(), [&](const CountBin& bin) {
            return bin.start != first->start || bin.clock.video != first->clock.video;
        });
        Bar& bar = chart.bars.emplace_back(labelledBar(*first, per));
        bar.followsGap = first != bins.begin() &&
                         (first[-1].clock.video != first->clock.video || first->start - first[-1].start > 1.5 * per);
        bar.isPartial = std::all_of(first, end, [&](const CountBin& bin) { return bin.searched < 0.9 * per; });
        std::vector<int>& returns = entries.emplace_back();
        std::map<int, int> counts;
        for (; first != end; ++first) {
            returns.insert(returns.end(), first->entries.begin(), first->entries.end());
            const int series = split == CountSplit::Camera ? int(chart.series.indexOf(first->clock.camera)) : 0;
            const int backward = split == CountSplit::Direction ? first->backward : 0;
            counts[series] += int(first->entries.size()) - backward;
            counts[1] += backward;
        }
        std::ranges::copy_if(counts, std::back_inserter(bar.counts), [](const auto& part) { return part.second > 0; });
        std::ranges::sort(returns);
        chart.highest = std::max(chart.highest, int(returns.size()));
    }
}

} // namespace stakeout::ui
