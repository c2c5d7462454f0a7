#pragma once

#include "media/reel.h"

#include <QDialog>

class QComboBox;
class QDateTimeEdit;
class QLabel;
class QPushButton;

namespace stakeout {

/// Asks for a camera and a time, and says what was recorded then.
class GoToDialog : public QDialog {
    Q_OBJECT

public:
    /// The reels are by camera and time.
    GoToDialog(std::vector<std::shared_ptr<const Reel>> reels, QWidget* parent);

    void startFrom(const Reel& reel, Frame frame);

signals:
    void chosen(const QString& video, stakeout::Frame frame);

private:
    const Reel* currentReel() const;
    void listRecordings();
    void showTime(const Reel& reel, Frame frame);
    void findTime();

    std::vector<std::shared_ptr<const Reel>> m_reels;
    QComboBox* m_camera;
    QComboBox* m_recording;
    QDateTimeEdit* m_time;
    QLabel* m_outcome;
    QPushButton* m_open;
    Frame m_frame;
};

} // namespace stakeout
