#pragma once

#include "media/annotated_frame.h"
#include "widgets/video/view_tool.h"

class QLabel;

namespace stakeout::widgets {

class Playback;

/// Chooses up to three tracks on a paused picture, for a query by example or to follow.
class TrackPicker : public ViewTool {
    Q_OBJECT

public:
    /// `annotated` is the one on screen, and must outlive the picker, as must `playback`.
    TrackPicker(const media::AnnotatedFrame& annotated, const Playback& playback, QWidget* parent);

    const std::vector<TrackletId>& chosen() const { return m_chosen; }
    /// For the keyboard: moves the latest choice on to the next track in view, or adds that track.
    void chooseNext(bool add);

    /// What is said under a box that is chosen or under the pointer.
    QStringList captionsOf(const media::TrackOverlay& overlay) const;

    void click(QPointF point) override;
    void hover(QPointF point) override;
    void paintOver(QPainter& painter, const QTransform& toView) override;
    Qt::CursorShape pointerShape() const override { return Qt::ArrowCursor; }
    void accept() override;
    void cancel() override;

signals:
    void trackClicked();
    void groundClicked();
    void exampleWanted();
    void followWanted();

private:
    TrackletId trackAt(QPointF point) const;
    void refresh();

    const media::AnnotatedFrame& m_annotated;
    const Playback& m_playback;
    std::vector<TrackletId> m_chosen;
    TrackletId m_hovered;
    /// The pointer's, in the pixels of the picture as it was last painted.
    double m_reach = 0;
    QLabel* m_hint;
    QAbstractButton* m_example;
};

} // namespace stakeout::widgets
