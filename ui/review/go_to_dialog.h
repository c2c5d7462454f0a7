#pragma once

#include "media/recording_timeline.h"

#include <QDialog>

class QComboBox;
class QDateTimeEdit;
class QLabel;
class QPushButton;

namespace stakeout::ui {

/// Asks for a camera and a time, and says what was recorded then.
class GoToDialog : public QDialog {
    Q_OBJECT

public:
    /// The recordings are ordered by camera and time.
    GoToDialog(std::vector<std::shared_ptr<const media::RecordingTimeline>> timelines, QWidget* parent);

    void startFrom(const media::RecordingTimeline& recording, Frame frame);

signals:
    void chosen(const QString& video, stakeout::Frame frame);

private:
    const media::RecordingTimeline* currentRecording() const;
    void listRecordings();
    void showTime(const media::RecordingTimeline& recording, Frame frame);
    void findTime();

    std::vector<std::shared_ptr<const media::RecordingTimeline>> m_timelines;
    QComboBox* m_camera;
    QComboBox* m_recording;
    QDateTimeEdit* m_time;
    QLabel* m_outcome;
    QPushButton* m_open;
    Frame m_frame;
};

} // namespace stakeout::ui
