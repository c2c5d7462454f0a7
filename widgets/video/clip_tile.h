#pragma once

#include "widgets/video/clip.h"

#include <QWidget>

class QToolButton;

namespace stakeout::widgets {

/// A looping clip with a caption and buttons to mark it.
class ClipTile : public QWidget {
    Q_OBJECT

public:
    static constexpr int footerHeight = 41;

    explicit ClipTile(QWidget* parent = nullptr);

    /// Null while it is being decoded.
    void setClip(std::shared_ptr<const Clip> clip);
    /// Two lines, of which the first lies beside the buttons.
    void setCaption(const QString& caption);
    void setVerdict(std::optional<bool> relevant);
    void setCurrent(bool current);
    /// Repaints only if another annotated frame is due.
    void setTime(Seconds time);
    QRect pictureRect() const { return rect().adjusted(2, 2, -2, -footerHeight); }

signals:
    void pressed();
    void activated();
    /// Nothing when the button of the present mark is pressed again.
    void marked(std::optional<bool> relevant);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    QToolButton* addVerdictButton(bool relevant);
    void paintPicture(QPainter& painter) const;

    std::shared_ptr<const Clip> m_clip;
    QString m_caption;
    std::optional<bool> m_relevant;
    bool m_current = false;
    Seconds m_time{0};
    QToolButton* m_relevantButton;
    QToolButton* m_irrelevantButton;
};

} // namespace stakeout::widgets
