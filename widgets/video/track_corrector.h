#pragma once

#include "media/annotated_frame.h"
#include "scene/correction.h"
#include "widgets/video/box_drag.h"
#include "widgets/video/view_tool.h"

class QComboBox;
class QLabel;
class QMenu;

namespace stakeout::widgets {

class Playback;

/// Puts tracks right on the picture. It changes nothing itself: each correction leaves as a request.
class TrackCorrector : public ViewTool {
    Q_OBJECT

public:
    /// `annotated` is the one on screen, and must outlive the corrector, as must `playback`. Undoing is the caller's.
    TrackCorrector(const media::AnnotatedFrame& annotated, Playback& playback, QAction* undo, QAction* redo);

    /// Null for none.
    void select(const media::TrackOverlay* track);
    /// For the keyboard: the next track in view.
    void selectNext();
    /// Adds what can be done to the selected track, and drawing a missed one.
    void fillMenu(QMenu& menu);
    /// Says how a request went, until the next step.
    void report(const QString& sentence, bool isRefusal);

    bool press(QPointF point, double reach) override;
    void drag(QPointF point) override;
    void release() override;
    void click(QPointF point) override;
    void hover(QPointF point) override;
    void paintOver(QPainter& painter, const QTransform& toView) override;
    Qt::CursorShape pointerShape() const override;
    void accept() override;
    void cancel() override;
    void erase() override;

signals:
    void requested(const stakeout::CorrectionRequest& request);
    /// Something was chosen that needs the corrector to be the player's tool.
    void wanted();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    enum class Step : std::uint8_t { Choosing, Joining, Drawing };

    /// Forgets the selection, and whatever is half done.
    void reset();
    QMenu* classMenu();
    void askForClass();
    void request(Correction::Action action, const QString& className = {});
    void beginStep(Step step);
    void requestDrawing();
    const media::TrackOverlay* inView(TrackletId track) const;
    void paintDrawing(QPainter& painter, const QTransform& toView) const;
    QString hint() const;
    void refresh();

    const media::AnnotatedFrame& m_annotated;
    Playback& m_playback;
    Step m_step = Step::Choosing;
    /// As they were when chosen. One with no tracklet is none.
    media::TrackOverlay m_selected;
    media::TrackOverlay m_toJoin;
    TrackletId m_hovered;
    double m_reach = 0;
    BoxDrag m_drag;
    /// By the recording's frames.
    std::map<Frame, stakeout::Box> m_keyFrames;

    QLabel* m_hint;
    QComboBox* m_drawnClass;
    /// Those that need a selected track.
    QList<QAction*> m_edits;
    QAction* m_draw;
    QList<QWidget*> m_choosingControls;
    QAbstractButton* m_finish;
    QAbstractButton* m_abandon;
};

} // namespace stakeout::widgets
