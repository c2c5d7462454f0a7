#pragma once

#include "media/annotated_frame.h"
#include "widgets/video/box_drag.h"
#include "widgets/video/view_tool.h"

namespace stakeout::widgets {

/// For reviewing a redaction: outlines who is shown and the regions that are covered by hand. A click chooses one of
/// those or any other track, and a drag draws a region. It has no bar.
class RedactionPicker : public ViewTool {
    Q_OBJECT

public:
    struct Region {
        /// In the recording's frames.
        FrameSpan span;
        QRectF box;
    };

    /// `annotated` is the one on screen, and must outlive the picker.
    explicit RedactionPicker(const media::AnnotatedFrame& annotated) : m_annotated(annotated) {}

    void setChoice(std::vector<TrackletId> shown, std::vector<Region> regions);

    bool press(QPointF point, double reach) override;
    void drag(QPointF point) override;
    void release() override;
    void paintOver(QPainter& painter, const QTransform& toView) override;
    void cancel() override {}

signals:
    void showingChanged(stakeout::TrackletId tracklet, bool isShown);
    void regionDrawn(const QRectF& box);
    /// Its position among the regions.
    void regionClicked(int position);

private:
    bool isShown(TrackletId tracklet) const { return std::ranges::count(m_shown, tracklet) > 0; }

    const media::AnnotatedFrame& m_annotated;
    std::vector<TrackletId> m_shown;
    std::vector<Region> m_regions;
    BoxDrag m_drag;
    /// What was under the pointer when the button went down, since the picture plays on.
    std::optional<int> m_pressedRegion;
    TrackletId m_pressedTrack;
};

} // namespace stakeout::widgets
