#include "workflows/importing/box_reading.h"

#include "formats/limits.h"
#include "media/frame_reader.h"

#include <cmath>

namespace stakeout::workflows {
namespace {

using formats::BoxLayout;

/// Fewer boxes than this show no pattern.
constexpr std::int64_t fewestTellingBoxes = 5;

class RunningVariance {
public:
    /// Welford's method.
    void add(double value) {
        const double step = value - m_mean;
        m_mean += step / ++m_count;
        m_squares += step * (value - m_mean);
    }
    double variance() const { return m_count > 0 ? m_squares / m_count : 0; }

private:
    double m_count = 0;
    double m_mean = 0;
    double m_squares = 0;
};

/// The boxes of one video, as the file gave them.
class GivenBoxes {
public:
    GivenBoxes(const formats::RowStore& rows, const formats::SourceVideo& source) : m_rows(rows), m_source(source) {}

    template <typename Visit>
    void forEach(const Visit& visit) const {
        m_rows.forEach(m_source.index, [&](std::span<const formats::BoxRow> rows) {
            for (const formats::BoxRow& row : rows) {
                visit(row.box);
            }
        });
    }

    template <typename Test>
    double shareThat(const Test& test) const {
        std::int64_t count = 0;
        forEach([&](const Box& box) { count += test(box) ? 1 : 0; });
        return double(count) / double(std::max<std::int64_t>(1, m_source.boxCount));
    }

    /// The share that cross an edge of a picture, beyond what rounding explains.
    double shareOverEdge(BoxLayout layout, QSizeF picture) const {
        const double slack = picture.width() / 500;
        return shareThat([&](const Box& numbers) {
            const Box box = formats::boxIn(layout, numbers);
            return std::max({-box.x, -box.y, box.right() - picture.width(), box.bottom() - picture.height()}) > slack;
        });
    }

    QSizeF extent(BoxLayout layout) const {
        QSizeF farthest(0, 0);
        forEach([&](const Box& numbers) {
            const Box box = formats::boxIn(layout, numbers);
            farthest = farthest.expandedTo({box.right(), box.bottom()});
        });
        return farthest;
    }

    bool areFractions() const {
        bool anySmall = false;
        const auto fits = [&](const Box& box) {
            anySmall = anySmall || (box.w > 0 && box.w < 1 && box.h > 0 && box.h < 1);
            return std::max({std::abs(box.x), std::abs(box.y), box.w, box.h}) < 1.5;
        };
        return shareThat(fits) == 1 && anySmall;
    }

    /// A right edge moves with the left one, as a width does not.
    bool sizesFollowCorners() const {
        std::array<RunningVariance, 4> spread;
        forEach([&](const Box& box) {
            spread[0].add(box.w - box.x);
            spread[1].add(box.h - box.y);
            spread[2].add(box.w);
            spread[3].add(box.h);
        });
        return 10 * (spread[0].variance() + spread[1].variance()) < spread[2].variance() + spread[3].variance();
    }

private:
    const formats::RowStore& m_rows;
    const formats::SourceVideo& m_source;
};

/// `picture` is in the boxes' units, and empty if it is not known.
BoxLayout likeliestLayout(const GivenBoxes& boxes, const formats::SourceVideo& source, QSizeF picture,
                          const QString& name, ImportNotices& notices) {
    if (source.boxCount < fewestTellingBoxes) {
        return BoxLayout::Size;
    }
    const double overEdge = picture.isEmpty() ? 0 : boxes.shareOverEdge(BoxLayout::Size, picture);
    if (boxes.shareThat([](const Box& box) { return box.w >= box.x && box.h >= box.y; }) == 1) {
        if (boxes.sizesFollowCorners() || (overEdge > 0.2 && boxes.shareOverEdge(BoxLayout::Corners, picture) == 0)) {
            notices.add(ImportNotices::Corners,
                        Text::tr("The widths and heights of \"%1\" behave as right and bottom edges, and were read as "
                                 "those. If they are sizes, give --boxes size.")
                            .arg(name));
            return BoxLayout::Corners;
        }
        if (boxes.shareThat([](const Box& box) { return box.w < 2 * box.x || box.h < 2 * box.y; }) > 0.5) {
            notices.add(ImportNotices::MaybeCorners,
                        Text::tr("The widths and heights of \"%1\" could be right and bottom edges. If they are, give "
                                 "--boxes corners.")
                            .arg(name));
        }
    } else if (overEdge > 0.05 && boxes.shareOverEdge(BoxLayout::Centre, picture) == 0) {
        notices.add(ImportNotices::MaybeCentres,
                    Text::tr("Boxes of \"%1\" cross the picture's edge, and would not if x and y were their centres. "
                             "If they are, give --boxes centre.")
                        .arg(name));
    }
    return BoxLayout::Size;
}

QString textOfSize(QSizeF size) {
    return QStringLiteral("%1x%2").arg(size.width()).arg(size.height());
}

/// The size of the picture that pixel boxes were drawn on, if it is not the one shown.
std::optional<QSize> otherPictureOf(const PlannedVideo& planned, const GivenBoxes& boxes, BoxLayout layout,
                                    ImportNotices& notices) {
    const Video& video = planned.video;
    const QSize shown(video.width, video.height);
    const QSize own(planned.source->video.width, planned.source->video.height);
    if (shown.isEmpty() || own == shown) {
        return std::nullopt;
    }
    if (!own.isEmpty()) {
        // Scaling cannot mend a picture that is turned.
        if (planned.footage && (own.width() > own.height()) == (shown.width() > shown.height())) {
            notices.add(ImportNotices::Scaled,
                        Text::tr("The tracks of \"%1\" assume a picture of %2, and were scaled to its %3.")
                            .arg(video.name, textOfSize(own), textOfSize(shown)));
            return own;
        }
        notices.add(ImportNotices::OtherSize,
                    Text::tr("The tracks of \"%1\" assume a picture of %2, but it is %3. The boxes are kept as they "
                             "are. To scale them, give --size %2.")
                        .arg(video.name, textOfSize(own), textOfSize(shown)));
        return std::nullopt;
    }
    // OpenCV, and so most trackers, take no notice of the pixels' shape.
    const auto first = planned.footage ? media::FrameReader(*planned.footage).next() : std::nullopt;
    const QSize stored = first ? first->storedSize() : shown;
    if (stored == shown || boxes.shareOverEdge(layout, stored) > boxes.shareOverEdge(layout, shown) + 0.05) {
        return std::nullopt;
    }
    notices.add(ImportNotices::StoredPixels,
                Text::tr("\"%1\" is stored as %2 and shown as %3. The boxes were taken to be in stored pixels. If they "
                         "are in shown ones, give --size %3.")
                    .arg(video.name, textOfSize(stored), textOfSize(shown)));
    return stored;
}

void checkAgainstPicture(const PlannedVideo& planned, const GivenBoxes& boxes, ImportNotices& notices) {
    constexpr std::int64_t boxesThatFillAPicture = 500;
    const Video& video = planned.video;
    const formats::Placement& placement = planned.source->placement;
    const QSizeF picture =
        placement.width > 0 ? QSizeF(placement.width, placement.height) : QSizeF(video.width, video.height);
    const double outside = boxes.shareThat([&](const Box& numbers) {
        const Box box = formats::boxIn(placement.layout, numbers);
        return box.centreX() > picture.width() || box.centreY() > picture.height();
    });
    const QSizeF extent = boxes.extent(placement.layout);
    const bool mayBePerCent = std::max(extent.width(), extent.height()) <= 101 && picture.height() > 200;
    const bool inOneQuarter = extent.width() <= 0.51 * picture.width() && extent.height() <= 0.51 * picture.height();
    if (outside > 0.1) {
        notices.add(ImportNotices::OutsidePicture,
                    Text::tr("%1% of the boxes of \"%2\" lie outside its picture of %3. If they were found on a larger "
                             "copy, give that one's size with --size.")
                        .arg(QString::number(std::lround(100 * outside)), video.name, textOfSize(picture)));
    } else if (planned.footage && placement.width == 0 && inOneQuarter &&
               planned.source->boxCount >= (mayBePerCent ? fewestTellingBoxes : boxesThatFillAPicture)) {
        notices.add(ImportNotices::InOneCorner,
                    Text::tr("All boxes of \"%1\" lie in the top left of its picture of %2. If they were found on a "
                             "smaller copy, give that one's size with --size, or 100x100 for per cent.")
                        .arg(video.name, textOfSize(picture)));
    }
}

} // namespace

void settleBoxes(PlannedVideo& planned, formats::SourceVideo& source, const formats::RowStore& rows,
                 const ImportOptions& options, ImportNotices& notices) {
    Video& video = planned.video;
    formats::Placement& placement = source.placement;
    const GivenBoxes boxes(rows, source);
    if (!source.hasRelativeBoxes && boxes.areFractions()) {
        source.hasRelativeBoxes = true;
        placement.width = placement.height = 1;
        if (source.isLayoutInDoubt && !options.layout) {
            notices.add(ImportNotices::Fractions,
                        Text::tr("The boxes of \"%1\" were read as fractions of the picture. If x and y are their "
                                 "centres, give --boxes centre.")
                            .arg(video.name));
        }
    }
    const QSize own = options.size.value_or(QSize(source.video.width, source.video.height));
    const QSize shown(video.width, video.height);
    if (source.isLayoutInDoubt) {
        const QSizeF picture = source.hasRelativeBoxes ? QSize(1, 1) : own.isEmpty() ? shown : own;
        placement.layout =
            options.layout ? *options.layout : likeliestLayout(boxes, source, picture, video.name, notices);
    }
    if (options.layout == BoxLayout::Corners && source.isLayoutInDoubt &&
        boxes.shareThat([](const Box& box) { return box.w < box.x || box.h < box.y; }) > 0) {
        throw Error(Text::tr("%1: some boxes would end before they begin, so these are not corners. Leave out --boxes.")
                        .arg(source.file));
    }
    if (!source.hasRelativeBoxes) {
        const auto other = options.size ? options.size : otherPictureOf(planned, boxes, placement.layout, notices);
        if (other && !shown.isEmpty() && other != shown) {
            placement.width = other->width();
            placement.height = other->height();
        }
    }
    if (shown.isEmpty()) {
        QSize size = own;
        if (own.isEmpty() && source.hasRelativeBoxes) {
            size = {formats::assumedWidth, formats::assumedHeight};
            notices.add(ImportNotices::AssumedSize,
                        Text::tr("Nothing gives the picture's size for \"%1\", so it is taken to be %2. Give --size "
                                 "or --video.")
                            .arg(video.name, textOfSize(size)));
        } else if (own.isEmpty()) {
            const QSizeF extent = boxes.extent(placement.layout);
            size = QSize(int(std::ceil(extent.width())), int(std::ceil(extent.height()))).expandedTo({1, 1});
        }
        planned.sizeGuessed = own.isEmpty();
        video.width = size.width();
        video.height = size.height();
    }
    if (!planned.sizeGuessed) {
        checkAgainstPicture(planned, boxes, notices);
    }
}

} // namespace stakeout::workflows
