#pragma once

#include "scene/return.h"
#include "ui/jobs/job.h"
#include "workflows/region_changes.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace stakeout::widgets {
class RegionPicker;
} // namespace stakeout::widgets

namespace stakeout::ui {

class ChangeList;
class PlayerPane;
class Session;
class Thumbnails;

/// "When did this change?" While it is shown, a box drawn on the player asks that of the player's camera.
class ChangesPane : public QWidget {
    Q_OBJECT

public:
    ChangesPane(Session& session, Thumbnails& thumbnails, PlayerPane& player);

    /// In the pixels of the player's picture.
    void askAbout(const QRectF& region);

signals:
    /// The timeline no longer shows its changes.
    void putAway();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    enum class Then : std::uint8_t { PlayFirst, StayPut };

    void followFootage();
    void followPlayer();
    void openCamera(const QString& camera);
    void ask(Then then);
    void showAnswer(Then then);
    void showOnTimeline();
    void play(const workflows::RegionChange& change);
    Return momentOf(const workflows::RegionChange& change) const;
    void readFootage();

    Session& m_session;
    PlayerPane& m_player;
    widgets::RegionPicker* m_picker;
    QComboBox* m_camera;
    QComboBox* m_stay;
    QComboBox* m_order;
    QLabel* m_summary;
    QLabel* m_gaps;
    QPushButton* m_read;
    ChangeList* m_list;
    /// Its box is null until one is drawn.
    workflows::ChangeQuestion m_question;
    workflows::RegionChanges m_answer;
    bool m_isReading = false;
    Job m_job;
};

} // namespace stakeout::ui
