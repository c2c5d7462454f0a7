#include "ui/returns/count_bars.h"

#include "scene/error.h"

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
    std::map<QString, int> counts;
    for (const workflows::Tally::Entry& entry : tally.entries) {
        ++counts[split == CountSplit::Camera ? tally.clocks[entry.clock].camera : QString()];
    }
    QStringList cameras;
    for (const auto& [camera, count] : counts) {
        cameras << camera;
    }
    std::ranges::stable_sort(cameras, std::greater(), [&](const QString& camera) { return counts[camera]; });
    // More colours than this cannot be told apart, so the quieter cameras share one.
    constexpr qsizetype maxSeries = 5;
    return cameras.size() > maxSeries ? cameras.first(maxSeries - 1) << Text::tr("Others") : cameras;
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
            const qsizetype named = chart.series.indexOf(first->clock.camera);
            const int series = split == CountSplit::Camera ? int(named < 0 ? chart.series.size() - 1 : named) : 0;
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
