#pragma once

#include "widgets/video/playback.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QLabel;

namespace stakeout::widgets {

class VideoView;

using Recordings = std::vector<std::shared_ptr<const media::RecordingTimeline>>;

/// Another camera, which shows the moment that a playback is at. Recordings with no date are lined up by their starts.
class CompanionView : public QWidget {
    Q_OBJECT

public:
    explicit CompanionView(const Playback& leader, QWidget* parent = nullptr);

    /// All that there are, by camera and time.
    void setRecordings(const Recordings& recordings, const media::TrackLoader& loadTracks);
    /// Chooses one that is not among `taken` and, if there is any, was recording at the leader's moment.
    void chooseAnother(const QStringList& taken);
    /// Shows the source that the leader has left for this one.
    void changePlaceWith(const QString& source);
    QString source() const;
    /// Its camera's name, and for one with no date that of its first video.
    static QString sourceOf(const media::RecordingTimeline& recording);
    const Playback& playback() const { return m_playback; }

signals:
    void closed();

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// Null if the source was not recording then.
    std::pair<std::shared_ptr<const media::RecordingTimeline>, Frame> placeIn(const QString& source) const;
    void keepInStep();

    const Playback& m_leader;
    QHash<QString, Recordings> m_recordings;
    media::TrackLoader m_loadTracks;
    Playback m_playback;
    QComboBox* m_source;
    QDoubleSpinBox* m_shift;
    QLabel* m_time;
    VideoView* m_view;
};

} // namespace stakeout::widgets
