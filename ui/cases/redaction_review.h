#pragma once

#include "ui/jobs/job.h"
#include "workflows/cases.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QToolButton;

namespace stakeout::widgets {
class RedactionPicker;
} // namespace stakeout::widgets

namespace stakeout::ui {

class CaseBook;
class PlayerPane;
class Session;

/// While it is on, the player shows the current item just as a redacted export would, and takes changes to that.
class RedactionReview : public QWidget {
    Q_OBJECT

public:
    RedactionReview(const Session& session, CaseBook& book, PlayerPane& player);

    /// Goes through the items that are still to be reviewed, and then calls `whenDone`, unless it is stopped first.
    void start(std::function<void()> whenDone);
    void stop();
    bool isOn() const;
    /// That of the current item as it now is. Null if it is off, or still at work.
    std::shared_ptr<const media::Redaction> redaction() const { return m_plan.redaction; }

signals:
    void redactionChanged();

private:
    struct Plan {
        QString item;
        QByteArray state;
        std::shared_ptr<const media::RecordingTimeline> recording;
        std::shared_ptr<const workflows::SceneMotion> motion;
        std::shared_ptr<const media::Redaction> redaction;
    };

    void connectPicker();
    void switchTo(bool on);
    void plan();
    void adopt(Plan plan, const workflows::RedactionChoice& choice);
    void showState();
    /// Whether the picture on screen is the current item's, redacted or about to be.
    bool isInPlayer() const;
    void cover(const QRectF& region);
    void approve();

    const Session& m_session;
    CaseBook& m_book;
    PlayerPane& m_player;
    widgets::RedactionPicker* m_picker;
    QToolButton* m_switch;
    QLabel* m_state;
    QLabel* m_hint;
    QComboBox* m_regionTime;
    QPushButton* m_approve;
    std::function<void()> m_whenDone;
    /// Its item and state are those last asked for, and the rest follows.
    Plan m_plan;
    Job m_job;
};

} // namespace stakeout::ui
