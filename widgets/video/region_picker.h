#pragma once

#include "media/annotated_frame.h"
#include "widgets/video/box_drag.h"
#include "widgets/video/view_tool.h"

namespace stakeout::widgets {

/// The outline of the box that is asked about, on the picture and that of what changed, on stills.
inline constexpr QColor regionColour{255, 196, 61};

/// Takes one box of the picture: dragged out, or that of a track that is clicked. It has no bar.
class RegionPicker : public ViewTool {
    Q_OBJECT

public:
    /// `annotated` is the one on screen, and must outlive the picker.
    explicit RegionPicker(const media::AnnotatedFrame& annotated);

    /// A null one is none.
    void setRegion(const QRectF& region);

    bool press(QPointF point, double reach) override;
    void drag(QPointF point) override;
    void release() override;
    void paintOver(QPainter& painter, const QTransform& toView) override;
    void cancel() override {}

signals:
    void picked(const QRectF& region);

private:
    const media::AnnotatedFrame& m_annotated;
    BoxDrag m_drag;
    QRectF m_pressedTrack;
    QRectF m_region;
};

} // namespace stakeout::widgets
